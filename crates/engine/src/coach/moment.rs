//! Moves to learn from: one move allows something that a better one prevents.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Attack, Fault, Gain, Judgement, Known, Outlook, SIGHT, Tactic, Unsolved, blocks_in,
    contrast::{Contrast, LONGEST_RUN},
    lesson::missed,
    remedy::{Remedy, clearest},
};
use crate::{Cell, Column, Game, Player};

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
        let Some(played) = before.landing(column) else {
            return Ok(None);
        };
        let Some((remedy, better_line)) = clearest(before, played, &contrast, known)? else {
            return Ok(None);
        };
        let better = better_line[0];
        let worth = |next| known.outlook(next).map(Outlook::one_move_earlier);
        let judgement = Judgement {
            played: worth(after)?,
            best: worth(before.play_unchecked(better.column()))?,
        };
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
            allowed => Slip::allowing(allowed.attack()),
        }
    }

    /// How hard it is to see why the better move works, from 0.
    pub fn obscurity(&self) -> i32 {
        match self.remedy {
            // A cell that is on none of the fours only matters for whose turn it makes it.
            Remedy::KeepsClosed(cell) if !self.fault.attack().fours().contains(cell) => {
                Remedy::Forestalls.obscurity()
            }
            remedy => remedy.obscurity(),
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
        let blocks = blocks_in(self.game.position(), &self.played_line(), self.side());
        // A reply that is not forced makes the reader ask why it would be played.
        let free_replies = (attack.moves.len() / 2).saturating_sub(blocks.len());
        let obscurity = self.obscurity() + 2 * free_replies as i32;
        let vagueness = match attack.gain() {
            _ if self.safe_for < SIGHT => 8,
            Gain::Win => 0,
            Gain::StackedThreats => 1,
            Gain::OwnRowThreat => 3,
            Gain::Plan => 6,
        };
        let is_visible = attack.discs.len() >= 2;
        let effort = 3 * i32::from(attack.length()) + vagueness + obscurity;
        stake + 3 * i32::from(ended_there) + 3 * i32::from(is_visible) - effort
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
