//! Which bad move teaches most. It is the one that broke the simplest rule at a cost, so a game
//! shows its player's level: whoever misses a block hears about blocking.

use super::{Attack, Critique, Known, Outlook, Rule, SIGHT, Unsolved, critique, lines::above};
use crate::{Cells, Player, rules::AnyGame, sorted::sorted};

/// What it takes off a move's cost that the game was won on one of its lines.
const CAME_TO_PASS: i32 = 3;
/// In a game of this many moves, a habit in the first few is too far from the end to be believed.
const LONG_GAME: usize = 16;
const FIRST_FEW: usize = 6;
const FAR_FETCHED: i32 = 25;
/// A line of one disc looks like any other, so a rule about it would forbid nearly every move.
const UNSEEN: i32 = 16;

/// The bad moves of `sides` after the first `given` moves of `game`, the most instructive first.
///
/// ```
/// use quatre_engine::{Game, Player, coach::{Known, Rule, bad_moves}, solver::{Book, Solver}};
///
/// let mut solver = Solver::new(1)?;
/// solver.set_book(Book::embedded());
/// let (game, loser) = ("4141474".parse::<Game>()?, [Player::Yellow]);
/// let found = Known::default().complete(&mut solver, |known| bad_moves(&game, 0, &loser, known));
/// assert_eq!(found[0].rule, Rule::Block);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn bad_moves(
    game: impl Into<AnyGame>,
    given: usize,
    sides: &[Player],
    known: &Known,
) -> Result<Vec<Critique>, Unsolved> {
    let (game, mut found) = (&game.into(), Vec::new());
    // The end is quick to solve, and speeds up what comes before.
    for ply in (given..game.ply()).rev() {
        let (before, after) = (game.prefix(ply).position(), game.prefix(ply + 1));
        if sides.contains(&before.turn()) && known.judge(before, after.position())?.is_bad() {
            found.extend(critique(&after, given, known)?);
        }
    }
    Ok(sorted(found, |critique| rank(critique, game)))
}

/// The [`cost`] of `critique`, now that it is known how `game` went on.
pub(super) fn rank(critique: &Critique, game: &AnyGame) -> i32 {
    cost(critique) - CAME_TO_PASS * i32::from(critique.came_to_pass(game))
        + FAR_FETCHED * i32::from(is_far_fetched(critique, game))
}

pub(super) fn is_far_fetched(critique: &Critique, game: &AnyGame) -> bool {
    !critique.is_proved && critique.ply() < FIRST_FEW && game.ply() >= LONG_GAME
}

/// How little `critique` teaches: how hard it is to follow, and how little the move mattered.
pub(super) fn cost(critique: &Critique) -> i32 {
    let futility = match critique.judgement.best {
        Outlook::Loss(moves) if moves <= SIGHT => 20,
        Outlook::Loss(_) if !critique.is_proved => 12,
        Outlook::Loss(_) => 2,
        Outlook::Unproved(_) => 1,
        _ => 0,
    };
    let effort = match critique.proof() {
        Some(fault) => effort(critique, fault.attack()),
        // Unless the cell that was opened is shown to matter, the rule may be beside the point.
        None if critique.rule == Rule::KeepClosed => 9,
        None => 0,
    };
    // A better move that also opens a cell of those lines would contradict the rule.
    let fours = (critique.fault.as_ref()).map_or(Cells::NONE, |fault| fault.attack().fours());
    let cells = critique.lines.iter().fold(fours, |all, &line| all | line);
    let opens_too = (critique.better.and_then(above)).is_some_and(|cell| cells.contains(cell));
    let contradiction = 30 * i32::from(opens_too && critique.rule == Rule::KeepClosed);
    critique.rule.difficulty() + futility + effort + contradiction
}

/// How hard it is to see `attack` coming.
fn effort(critique: &Critique, attack: &Attack) -> i32 {
    let discs = critique.game.position().discs(attack.attacker);
    let is_unseen = critique.lines.iter().all(|&line| (line & discs).len() < 2);
    attack.moves.len().saturating_sub(1) as i32
        + 4 * free_replies(critique, attack)
        + UNSEEN * i32::from(is_unseen)
}

/// The defender's moves in `attack` that are not forced. Each makes the reader ask why it would be played.
pub(super) fn free_replies(critique: &Critique, attack: &Attack) -> i32 {
    let before = critique.game.position();
    let mut position = match attack.attacker == before.turn() {
        true => before,
        false => before.play_at(critique.played),
    };
    let mut count = 0;
    for cell in &attack.moves {
        let is_forced = position.winning_moves(attack.attacker).contains(*cell);
        count += i32::from(position.turn() != attack.attacker && !is_forced);
        position = position.play_at(*cell);
    }
    count
}
