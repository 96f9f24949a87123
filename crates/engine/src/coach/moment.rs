//! Moves to learn from: one move allows something that a better one prevents.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Attack, Fault, Gain, Judgement, Known, Outlook, SIGHT, Tactic, Unsolved,
    contrast::{Contrast, LONGEST_RUN},
    known::most_natural_first,
    lesson::missed,
};
use crate::{Cell, Cells, Column, Game, Player, Position};

/// A move beside a better one, with a difference that can be seen on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The game up to the choice.
    pub game: Game,
    /// The worse move.
    pub played: Cell,
    /// The better move to show.
    pub better: Cell,
    /// Every move that is free of the fault, from left to right.
    pub good: Vec<Column>,
    /// What the worse move leads to, beside what the better one does.
    pub judgement: Judgement,
    /// What the worse move allows or misses.
    pub fault: Fault,
    /// After a good move, the opponent cannot force an allowed gain with this many discs. It is
    /// [`SIGHT`], or else as many as it needs after the worse move.
    pub safe_for: u8,
    /// How the better move works.
    pub remedy: Remedy,
    /// The better move, and what may follow.
    pub better_line: Vec<Cell>,
}

/// How a better move works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    /// It starts the attack that was missed.
    Attacks,
    /// It takes a cell that the attack needs.
    Blocks,
    /// It does not open this cell, right above the worse move, which the attack needs.
    KeepsClosed(Cell),
    /// If the attack is tried all the same, the defender gets this cell, which it needs.
    BlocksLater(Cell),
    /// It threatens to win, so the attacker has to answer.
    Threatens,
    /// In none of these ways: only the line shows it.
    Holds,
}

/// The kinds of mistake, for counting them and for choosing a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    /// Four in a row was there to be made.
    MissedFour,
    /// A longer win was there.
    MissedWin,
    /// Three in a row was not blocked.
    Unblocked,
    /// The disc landed under the opponent's winning cell.
    PlayedUnder,
    /// Two in a row with room at both ends was not closed.
    OpenTwo,
    /// A double threat was allowed, at once or after a quiet move.
    DoubleThreat,
    /// A run of threats was allowed.
    ForcedSequence,
    /// The player was left with no safe move.
    Zugzwang,
    /// [`Gain::StackedThreats`] were allowed.
    StackedThreats,
    /// A [`Gain::OwnRowThreat`] was allowed.
    OwnRowThreat,
    /// A [`Gain::Plan`] was allowed.
    Plan,
}

impl Slip {
    /// The kind of mistake that it is to allow `attack`.
    pub fn allowing(attack: &Attack) -> Self {
        match (attack.gain(), attack.tactic) {
            (Gain::StackedThreats, _) => Self::StackedThreats,
            (Gain::OwnRowThreat, _) => Self::OwnRowThreat,
            (Gain::Plan, _) => Self::Plan,
            (Gain::Win, Tactic::Four) => Self::Unblocked,
            (Gain::Win, Tactic::OpenTwo) => Self::OpenTwo,
            (Gain::Win, Tactic::ForcedSequence) => Self::ForcedSequence,
            (Gain::Win, Tactic::Zugzwang) => Self::Zugzwang,
            (Gain::Win, _) => Self::DoubleThreat,
        }
    }
}

impl Moment {
    fn missing(
        game: &Game,
        column: Column,
        attack: Attack,
        known: &Known,
    ) -> Result<Option<Self>, Unsolved> {
        let before = game.position();
        let better = attack
            .first_column()
            .and_then(|first| before.landing(first));
        let (Some(played), Some(better)) = (before.landing(column), better) else {
            return Ok(None);
        };
        Ok(Some(Self {
            game: game.clone(),
            played,
            better,
            good: known.good_moves(before)?,
            judgement: known.judge(before, before.play_unchecked(column))?,
            safe_for: SIGHT,
            remedy: Remedy::Attacks,
            better_line: [&[better], attack.moves.get(1..).unwrap_or_default()].concat(),
            fault: Fault::Misses(attack),
        }))
    }

    pub(super) fn allowing(
        game: &Game,
        column: Column,
        contrast: Contrast,
        known: &Known,
    ) -> Result<Option<Self>, Unsolved> {
        let (before, after) = (game.position(), game.position().play_unchecked(column));
        let better = before.landing(contrast.remedies[0]);
        let (Some(played), Some(better)) = (before.landing(column), better) else {
            return Ok(None);
        };
        let worth = |next| known.outlook(next).map(Outlook::one_move_earlier);
        let judgement = Judgement {
            played: worth(after)?,
            best: worth(before.play_unchecked(better.column()))?,
        };
        let line = parry(before, better, &contrast, judgement.best.sign(), known)?;
        let (remedy, better_line) = explain(before, played, &contrast.attack, line);
        let mut good = contrast.remedies;
        good.sort_unstable();
        Ok(Some(Self {
            game: game.clone(),
            played,
            better,
            good,
            judgement,
            fault: Fault::allowing(contrast.attack, after, column),
            safe_for: contrast.safe_for,
            remedy,
            better_line,
        }))
    }

    /// The side that had the choice.
    pub fn side(&self) -> Player {
        self.game.position().turn()
    }

    /// The worse move, and the attack that it allows.
    pub fn played_line(&self) -> Vec<Cell> {
        match &self.fault {
            Fault::Misses(_) => vec![self.played],
            allowed => [&[self.played], &allowed.attack().moves[..]].concat(),
        }
    }

    /// The kind of mistake.
    pub fn slip(&self) -> Slip {
        match &self.fault {
            Fault::Misses(attack) if attack.tactic == Tactic::Four => Slip::MissedFour,
            Fault::Misses(_) => Slip::MissedWin,
            Fault::PlaysUnder(_) => Slip::PlayedUnder,
            Fault::Allows(attack) => Slip::allowing(attack),
        }
    }

    /// How much the moment teaches about `whole`, its game: what was at stake and whether it came
    /// to pass, less how hard it is to see.
    pub(super) fn merit(&self, whole: &Game) -> i32 {
        let attack = self.fault.attack();
        let stake = if self.judgement.mark().is_error() {
            10
        } else {
            self.judgement.defence_lost().min(6).into()
        };
        let ended_there = whole
            .last_cell()
            .is_some_and(|cell| attack.threats.contains(cell));
        let obscurity = match self.remedy {
            Remedy::Blocks if !attack.fours().contains(self.better) => 3,
            Remedy::Attacks | Remedy::Blocks | Remedy::KeepsClosed(_) => 0,
            Remedy::BlocksLater(_) => 2,
            Remedy::Threatens | Remedy::Holds => 5,
        };
        let vagueness = match attack.gain() {
            _ if self.safe_for < SIGHT => 8,
            Gain::Win => 0,
            Gain::StackedThreats => 1,
            Gain::OwnRowThreat => 3,
            Gain::Plan => 6,
        };
        stake - vagueness + 3 * i32::from(ended_there) - 2 * i32::from(attack.length()) - obscurity
    }
}

/// The moments of `side` in `game`, the most instructive first.
pub fn moments(game: &Game, side: Player, known: &Known) -> Result<Vec<Moment>, Unsolved> {
    let mut found = Vec::new();
    // The end is quick to solve, and speeds up what comes before.
    for (ply, &column) in game.moves().iter().enumerate().rev() {
        if Player::at_ply(ply) == side {
            found.extend(moment(&game.prefix(ply), column, known)?);
        }
    }
    found.sort_by_key(|moment| Reverse(moment.merit(game)));
    Ok(found)
}

/// The moment that playing `column` after `game` makes, if it makes one.
///
/// ```
/// use quatre_engine::{Column, coach::{Known, Slip, moment}, solver::{Book, Solver}};
///
/// let mut solver = Solver::new(1)?;
/// solver.set_book(Book::embedded());
/// let (game, column) = ("445".parse()?, Column::ALL[4]);
/// let found = Known::default().complete(&mut solver, |known| moment(&game, column, known));
/// assert_eq!(found.unwrap().slip(), Slip::OpenTwo);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn moment(game: &Game, column: Column, known: &Known) -> Result<Option<Moment>, Unsolved> {
    let before = game.position();
    let Ok(after) = before.play(column) else {
        return Ok(None);
    };
    let judgement = known.judge(before, after)?;
    let contrast = Contrast::of(before, column, known)?;
    let allowed = contrast.as_ref().map(|contrast| &contrast.attack);
    let missed =
        missed(before, judgement, allowed, known)?.filter(|win| win.length() <= LONGEST_RUN);
    match (missed, contrast) {
        (Some(attack), _) => Moment::missing(game, column, attack, known),
        (None, Some(contrast)) => Moment::allowing(game, column, contrast, known),
        (None, None) => Ok(None),
    }
}

/// How `line`, which starts with the better move, meets `attack`, and as much of it as shows that.
fn explain(
    before: Position,
    played: Cell,
    attack: &Attack,
    mut line: Vec<Cell>,
) -> (Remedy, Vec<Cell>) {
    let needs = attack.needs();
    let on_top = Cell::new(played.column(), played.row() + 1).filter(|&cell| needs.contains(cell));
    let block = (0..line.len())
        .step_by(2)
        .find(|&nth| needs.contains(line[nth]));
    let after = before.play_unchecked(line[0].column());
    let (remedy, length) = match (block, on_top) {
        (Some(0), _) => (Remedy::Blocks, 1),
        (_, Some(cell)) if attack.first_column() == Some(cell.column()) => {
            (Remedy::KeepsClosed(cell), 1)
        }
        (Some(nth), _) => (Remedy::BlocksLater(line[nth]), nth + 1),
        (_, Some(cell)) => (Remedy::KeepsClosed(cell), 1),
        _ if !after.winning_moves(before.turn()).is_empty() => (Remedy::Threatens, 3),
        _ => (Remedy::Holds, 3),
    };
    line.truncate(length);
    (remedy, line)
}

/// `better`, then the attacker trying the columns of `attack` all the same, and answers that keep
/// both its gain out of reach and the defender's `result`.
fn parry(
    before: Position,
    better: Cell,
    contrast: &Contrast,
    result: i8,
    known: &Known,
) -> Result<Vec<Cell>, Unsolved> {
    let attack = &contrast.attack;
    let (mut line, mut position) = (vec![better], before.play_unchecked(better.column()));
    let mut tries = attack.moves.iter().step_by(2).map(|cell| cell.column());
    for left in (1..contrast.safe_for).rev() {
        let must_block = position.winning_moves(before.turn()).iter().next();
        let tried = must_block.map(Cell::column).or_else(|| tries.next());
        let Some((column, next)) = tried.and_then(|c| Some((c, position.play(c).ok()?))) else {
            break;
        };
        let Some(answer) = answer(next, attack, left, result, known)? else {
            break;
        };
        line.extend(position.landing(column));
        line.extend(next.landing(answer));
        position = next.play_unchecked(answer);
    }
    Ok(line)
}

fn answer(
    position: Position,
    attack: &Attack,
    left: u8,
    result: i8,
    known: &Known,
) -> Result<Option<Column>, Unsolved> {
    let mut columns = most_natural_first(position);
    let in_the_way = position.playable() & attack.needs();
    columns.sort_by_key(|column| column.cells() & in_the_way == Cells::NONE);
    for column in columns {
        let next = position.play_unchecked(column);
        let holds = known
            .moves_to_force(next, attack.gain())
            .is_none_or(|moves| moves > left);
        if holds && known.keeps(position, column, result)? {
            return Ok(Some(column));
        }
    }
    Ok(None)
}
