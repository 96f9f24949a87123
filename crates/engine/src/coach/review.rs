//! What a game has to teach one of its players.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Critique, Fault, Gain, Habit, Known, Outlook, Rule, SIGHT, Slip, Unsolved, Victory, bad_moves,
    chance::{TOO_LATE, chance},
    downfall,
    lines::UNDER_WAY,
    ranking::{free_replies, is_far_fetched, rank},
    victory,
};
use crate::{Cell, Outcome, Player, rules::AnyGame, sorted::sorted};

/// All that a review shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The player's most instructive bad move.
    pub mistake: Option<Finding>,
    /// If it shows better how they lost: a chance that they had to stop the four that won, by a rule.
    /// It is no bad move.
    pub chance: Option<Finding>,
    /// If they lost, the ply of their last move that could have saved the game or stopped that four.
    pub last_chance: Option<usize>,
    /// If they lost and no move is proved to have thrown the game away: the first ply from which it is
    /// known to be lost to the end. The cause lies earlier, where the solver ran out.
    pub lost_from: Option<usize>,
    /// How the game was won.
    pub victory: Option<Victory>,
}

/// A move to learn from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The move, and a better one.
    pub critique: Critique,
    /// What the better move leads to.
    pub outlook: Outlook,
    /// The best play after the better move: to the end, or one move each if that is a loss. It is
    /// empty where a win in sight says it all, and stops short where nothing is proved.
    pub sequel: Vec<Cell>,
}

impl Finding {
    /// Whether the better move scores more than the one played. If not, it is only as good.
    pub fn is_improvement(&self) -> bool {
        self.outlook.beats(self.critique.judgement.played)
    }
}

/// The review of `game` for the player of `side`. The order of its first `given` moves was made up.
///
/// ```
/// use quatre_engine::{Game, Player, coach::{Known, Rule, review}, solver::{Book, Solver}};
///
/// let mut solver = Solver::new(1)?;
/// solver.set_book(Book::embedded());
/// let game: Game = "4141474".parse()?;
/// let found = Known::default().complete(&mut solver, |known| review(&game, 0, Player::Yellow, known));
/// assert_eq!(found.mistake.unwrap().critique.rule, Rule::Block);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    game: impl Into<AnyGame>,
    given: usize,
    side: Player,
    known: &Known,
) -> Result<Review, Unsolved> {
    let game = &game.into();
    let mut moves = bad_moves(game, given, &[side], known)?;
    moves.retain(|one| one.better.is_some());
    let has_lost = game.outcome() == Some(Outcome::Win(side.opponent()));
    if has_lost && game.rules().is_classic() {
        for ply in (given..game.ply() - 1).rev().step_by(2) {
            moves.extend(chance(game, ply, given, known)?);
        }
    }
    // Of two chances alike, the later is nearer to the four.
    let moves = sorted(moves, |one| {
        (
            clarity(one, game),
            !one.is_bad(),
            rank(one, game),
            Reverse(one.ply()),
        )
    });
    let mattered =
        |one: &&Critique| one.judgement.mark().is_error() || clarity(one, game) < Clarity::Unseen;
    let follow = |critique: Option<&Critique>| critique.map(|one| finding(one, known)).transpose();
    Ok(Review {
        mistake: follow(moves.iter().find(|one| one.is_bad()))?,
        chance: follow(moves.first().filter(|one| !one.is_bad()))?,
        last_chance: moves
            .iter()
            .filter(mattered)
            .map(Critique::ply)
            .max()
            .filter(|_| has_lost && game.rules().is_classic()),
        lost_from: match has_lost {
            true => lost_from(game, given, side, known)?,
            false => None,
        },
        victory: victory(game, given, known)?,
    })
}

/// The first turn of `side` in its last run of turns that are proved lost, if the move before is not proved bad.
fn lost_from(
    game: &AnyGame,
    given: usize,
    side: Player,
    known: &Known,
) -> Result<Option<usize>, Unsolved> {
    let mut first = None;
    for ply in (given..game.ply())
        .rev()
        .filter(|&ply| Player::at_ply(ply) == side)
    {
        let judgement =
            known.judge(game.prefix(ply).position(), game.prefix(ply + 1).position())?;
        match judgement.best {
            Outlook::Loss(_) => first = Some(ply),
            _ if judgement.is_bad() => break,
            _ if judgement.played.sign() < 0 => return Ok(Some(ply + 1)),
            _ => return Ok(first),
        }
    }
    Ok(None)
}

/// How plainly a game shows what a move cost, from the plainest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clarity {
    /// It missed a win, or allowed one in which every reply is forced.
    Tactic,
    /// It left the opponent the very line that won, or gave away a threat.
    Line,
    /// It left the opponent a cell of that line.
    Cell,
    /// It left the opponent that line when it was barely begun.
    Faint,
    /// It allowed a win that takes some calculation.
    Calculation,
    /// It left a cell of that line, but long before or by a count of lines.
    Distant,
    Unseen,
}

fn clarity(critique: &Critique, game: &AnyGame) -> Clarity {
    let is_taken = (game.moves().get(critique.ply() + 1))
        .is_some_and(|play| play.column() == Some(critique.played.place().0));
    let has_rule = !matches!(critique.rule, Rule::LookAhead | Rule::KeepSafeMove);
    let is_plain = critique.proof().is_some_and(|fault| {
        matches!(fault, Fault::Misses(_)) || free_replies(critique, fault.attack()) == 0
    });
    let came_to_pass = critique.came_to_pass(game) && has_rule;
    let theirs = critique
        .game
        .position()
        .discs(critique.game.position().turn().opponent());
    let is_in_view = critique
        .lines
        .iter()
        .all(|&line| (line & theirs).len() >= UNDER_WAY);
    // A rule about rows is borne out only by a game that ends in waiting.
    let is_borne_out = critique.rule != Rule::CutGoodRow || downfall(game) == Some(Slip::Zugzwang);
    match critique.rule {
        _ if critique.judgement.best.at_best() <= Outlook::Loss(TOO_LATE) => Clarity::Unseen,
        Rule::MindThePops if critique.fault.is_none() => Clarity::Tactic,
        _ if is_win_in_sight(critique)
            && is_plain
            && has_rule
            && (came_to_pass || critique.judgement.best.at_best() > Outlook::Loss(SIGHT)) =>
        {
            Clarity::Tactic
        }
        _ if is_win_in_sight(critique) => Clarity::Calculation,
        _ if came_to_pass && is_far_fetched(critique, game) => Clarity::Distant,
        Rule::Habit(Habit::OpenLines) if came_to_pass => Clarity::Distant,
        rule if came_to_pass && rule.is_about_a_cell() => Clarity::Cell,
        _ if came_to_pass && is_in_view && is_borne_out => Clarity::Line,
        _ if came_to_pass => Clarity::Faint,
        Rule::KeepThreat if is_taken => Clarity::Line,
        _ => Clarity::Unseen,
    }
}

fn is_win_in_sight(critique: &Critique) -> bool {
    (critique.proof()).is_some_and(|fault| fault.attack().gain() == Gain::Win)
}

fn finding(critique: &Critique, known: &Known) -> Result<Finding, Unsolved> {
    let better = critique.better.expect("a finding has a better move");
    let mut position = critique.game.position().play_at(better);
    let outlook = known.outlook(position)?.one_move_earlier();
    let mut sequel = Vec::new();
    match outlook {
        _ if is_win_in_sight(critique) => {}
        Outlook::Loss(_) => {
            while sequel.len() < 2
                && let Some(cell) = known.best_move(position)?
            {
                sequel.push(cell);
                position = position.play_at(cell);
            }
        }
        _ => sequel = known.best_line(position)?,
    }
    Ok(Finding {
        critique: critique.clone(),
        outlook,
        sequel,
    })
}
