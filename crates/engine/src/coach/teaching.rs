//! The one lesson of a game. It is the simplest rule that the player broke at a cost, so the game
//! itself shows their level: whoever misses a block hears about blocking.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Fault, Habit, Judgement, Known, Moment, Outlook, Rule, SIGHT, Unsolved, blocks_in,
    known::most_natural_first,
    lines::{above, lines_under_way},
    moment::moment,
    plan::fours_in,
};
use crate::{Cell, Cells, Column, Game, Player};

/// A move of a game beside a better one, and the rule that tells them apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teaching {
    /// The game up to the choice.
    pub game: Game,
    /// The move played.
    pub played: Cell,
    /// A move with a better score, which follows the rule and does not [give way](Judgement::gives_way).
    pub better: Cell,
    /// Where every such move lands.
    pub good: Cells,
    /// Where every move lands that does not give way, whether or not it follows the rule.
    pub sound: Cells,
    /// What the move played led to, beside the best.
    pub judgement: Judgement,
    /// The rule.
    pub rule: Rule,
    /// What the move played allowed or missed. Without it the rule is not proved, only confirmed here.
    pub fault: Option<Fault>,
    /// The lines of four that the rule is about.
    pub lines: Vec<Cells>,
}

impl Teaching {
    /// The name of its reason in commands.
    pub fn name(&self) -> String {
        match (&self.fault, self.rule) {
            (Some(fault), _) => fault.name(),
            (None, Rule::Habit(habit)) => habit.name().to_owned(),
            (None, Rule::KeepThreat) => "habit-keep-threat".to_owned(),
            (None, Rule::KeepClosed) => "habit-keep-closed".to_owned(),
            (None, _) => "deep".to_owned(),
        }
    }

    /// How little it teaches about `whole`, its game: how hard it is to follow, and how little it mattered.
    fn cost(&self, whole: &Game) -> i32 {
        let effort = self.fault.as_ref().map_or(0, |fault| {
            let attack = fault.attack();
            let line = [&[self.played], &attack.moves[..]].concat();
            let forced = blocks_in(self.game.position(), &line, self.game.position().turn()).len();
            // A reply that is not forced makes the reader ask why it would be played.
            let free_replies = (attack.moves.len() / 2).saturating_sub(forced);
            attack.moves.len().saturating_sub(1) + 4 * free_replies
        });
        let futility = match self.judgement.best {
            Outlook::Loss(moves) if moves <= SIGHT => 20,
            Outlook::Loss(_) if self.fault.is_none() => 12,
            Outlook::Loss(_) => 2,
            _ if self.fault.is_none() && !self.judgement.went_wrong() => 30,
            _ => 0,
        };
        let winning = whole.position().winning_cells();
        let came_to_pass = self.lines.iter().any(|&line| line & winning == line);
        let discs =
            self.game.position().discs(Player::Red) | self.game.position().discs(Player::Yellow);
        let is_unseen =
            self.fault.is_some() && self.lines.iter().all(|&line| (line & discs).len() < 2);
        // Unless the cell that was opened is shown to matter, the rule may be beside the point.
        let doubt = if self.fault.is_none() && self.rule == Rule::KeepClosed {
            9
        } else {
            0
        };
        // A better move that also opens a cell of those lines would contradict the rule.
        let opens_too = above(self.better)
            .is_some_and(|cell| self.lines.iter().any(|line| line.contains(cell)));
        let contradiction = if opens_too && self.rule == Rule::KeepClosed {
            30
        } else {
            0
        };
        self.rule.difficulty()
            + contradiction
            + doubt
            + effort as i32
            + futility
            + 8 * i32::from(is_unseen)
            - 3 * i32::from(came_to_pass)
    }
}

/// The lesson of `game` for the player of `side`; `None` if it never had a better move.
///
/// ```
/// use quatre_engine::{Player, coach::{Known, Rule, teaching}, solver::{Book, Solver}};
///
/// let mut solver = Solver::new(1)?;
/// solver.set_book(Book::embedded());
/// let game = "4141474".parse()?;
/// let found = Known::default().complete(&mut solver, |known| teaching(&game, Player::Yellow, known));
/// assert_eq!(found.unwrap().rule, Rule::Block);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn teaching(game: &Game, side: Player, known: &Known) -> Result<Option<Teaching>, Unsolved> {
    teaching_from(game, 0, side, known)
}

/// The [`teaching`] among the moves that follow the first `given` ones.
pub fn teaching_from(
    game: &Game,
    given: usize,
    side: Player,
    known: &Known,
) -> Result<Option<Teaching>, Unsolved> {
    let mut best: Option<(i32, Teaching)> = None;
    // The end is quick to solve, and speeds up what comes before.
    for ply in (given..game.ply())
        .rev()
        .filter(|&ply| Player::at_ply(ply) == side)
    {
        for found in teachings(&game.prefix(ply), game.moves()[ply], known)? {
            let cost = found.cost(game);
            let needs_last_move = found.rule == Rule::Habit(Habit::OnTop);
            if (ply > given || !needs_last_move)
                && best.as_ref().is_none_or(|(least, _)| cost < *least)
            {
                best = Some((cost, found));
            }
        }
    }
    Ok(best.map(|(_, found)| found))
}

/// The lesson of playing `column` after `game`, if that move [gives way](Judgement::gives_way).
pub fn objection(game: &Game, column: Column, known: &Known) -> Result<Option<Teaching>, Unsolved> {
    match game.position().play(column) {
        Ok(after) if known.judge(game.position(), after)?.gives_way() => {
            Ok(teachings(game, column, known)?
                .into_iter()
                .min_by_key(|found| found.cost(game)))
        }
        _ => Ok(None),
    }
}

/// Every way to teach that `column`, which must be legal, was not the move to play after `game`.
fn teachings(game: &Game, column: Column, known: &Known) -> Result<Vec<Teaching>, Unsolved> {
    let before = game.position();
    let judgement = known.judge(before, before.play_unchecked(column))?;
    let Some(played) = before
        .landing(column)
        .filter(|_| judgement.played < judgement.best)
    else {
        return Ok(Vec::new());
    };
    let sound: Cells = known
        .sound_moves(before)?
        .into_iter()
        .filter_map(|column| before.landing(column))
        .collect();
    let lesson = |better: Cell, rule, lines| Teaching {
        game: game.clone(),
        played,
        better,
        good: better.into(),
        sound,
        judgement,
        rule,
        fault: None,
        lines,
    };
    // Where the move only wins later, there is nothing to teach but a four that was there to take.
    if !judgement.went_wrong() {
        let four = before.winning_moves(before.turn()).iter().next();
        let attack = Attack::forcing(before, judgement.best);
        let taken = four.zip(attack).map(|(cell, attack)| {
            proved(
                lesson(cell, Rule::TakeFour, Vec::new()),
                Fault::Misses(attack),
            )
        });
        let faster = known
            .best_move(before)?
            .and_then(|column| before.landing(column));
        return Ok(Vec::from_iter(
            taken.or(faster.map(|cell| lesson(cell, Rule::LookAhead, Vec::new()))),
        ));
    }
    let better = better_cells(game, judgement, sound, known)?;
    let mut found = Vec::new();
    if let Some(Moment {
        fault,
        good,
        better: first,
        ..
    }) = moment(game, column, known)?
    {
        for &cell in better.iter().filter(|cell| good.contains(&cell.column())) {
            let rule = match &fault {
                Fault::Misses(attack) if cell == first => Rule::missing(attack),
                Fault::Misses(_) => continue,
                allowed => Rule::stopping(allowed.attack(), played, cell),
            };
            found.push(proved(lesson(cell, rule, Vec::new()), fault.clone()));
        }
    }
    for &cell in &better {
        for habit in Habit::ALL {
            let cells = habit.cells(game);
            if cells.contains(cell) && !cells.contains(played) {
                found.push(lesson(cell, Rule::Habit(habit), habit.lines(game, cell)));
            }
        }
        found.extend(uncovered(game, played).map(|(rule, lines)| lesson(cell, rule, lines)));
        found.push(lesson(cell, Rule::LookAhead, Vec::new()));
    }
    let following = |rule| {
        found
            .iter()
            .filter(|one| one.rule == rule)
            .map(|one| one.better)
            .collect()
    };
    Ok(found
        .iter()
        .map(|one| Teaching {
            good: following(one.rule),
            ..one.clone()
        })
        .collect())
}

fn proved(lesson: Teaching, fault: Fault) -> Teaching {
    let attack = fault.attack();
    let is_threatened = |line: &Cells| !(*line & attack.threats).is_empty();
    let lines = fours_in(attack.fours().into())
        .map(Cells::from)
        .filter(is_threatened)
        .collect();
    Teaching {
        lines,
        fault: Some(fault),
        ..lesson
    }
}

/// Where the sound moves land that do better than the one judged, the most natural first.
fn better_cells(
    game: &Game,
    judgement: Judgement,
    sound: Cells,
    known: &Known,
) -> Result<Vec<Cell>, Unsolved> {
    let (before, mut cells) = (game.position(), Vec::new());
    let landings = most_natural_first(before)
        .into_iter()
        .filter_map(|column| before.landing(column));
    for cell in landings.filter(|&cell| sound.contains(cell)) {
        if judgement.mark().is_error()
            || known
                .judge(before, before.play_unchecked(cell.column()))?
                .played
                > judgement.played
        {
            cells.push(cell);
        }
    }
    Ok(cells)
}

/// The rule against playing on `played`, with its lines, if that lets the opponent reach a cell that matters.
fn uncovered(game: &Game, played: Cell) -> Option<(Rule, Vec<Cells>)> {
    let (before, cell) = (game.position(), above(played)?);
    let through = |player, discs| {
        let lines = lines_under_way(before, player)
            .filter(|line| line.contains(cell) && !line.contains(played));
        Vec::from_iter(lines.filter(|&line| (line & before.discs(player)).len() >= discs))
    };
    let (own, theirs) = (
        through(before.turn(), 3),
        through(before.turn().opponent(), 2),
    );
    [(Rule::KeepThreat, own), (Rule::KeepClosed, theirs)]
        .into_iter()
        .find(|(_, lines)| !lines.is_empty())
}
