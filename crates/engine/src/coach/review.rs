//! What a game has to teach one of its players.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Critique, Fault, Finish, Known, Outlook, Unsolved, Victory, bad_moves,
    chance::chances,
    clarity::{UNSEEN, obscurity},
    critique::defences,
    ranking::rank,
    refutation::Refutation,
    victory,
    victory::attack_from,
};
use crate::{
    Cell, Outcome, Player,
    rules::{AnyGame, AnyPosition},
    sorted::sorted,
};

/// All that a review shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The player's most instructive bad move.
    pub mistake: Option<Finding>,
    /// If it shows better how they lost: a chance that they had, by a rule, against the lines that won.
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
    /// The opponent's reply to it, and the player's next move. A missed win needs none.
    pub sequel: Option<[Cell; 2]>,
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
    if let Some(finish) = Finish::of(game).filter(|_| has_lost && game.rules().is_classic()) {
        for one in moves.clone() {
            moves.extend(as_it_went(&one, game, known)?);
        }
        for ply in (given..game.ply() - 1).rev().step_by(2) {
            moves.extend(chances(game, &finish, ply, known)?);
        }
    }
    // Of two chances alike, the later is nearer to the four.
    let moves = sorted(moves, |one| {
        (
            obscurity(one, game),
            !one.is_bad(),
            rank(one, game),
            Reverse(one.ply()),
        )
    });
    let mattered = |one: &&Critique| {
        let cuts = |cell| Finish::of(game).is_some_and(|finish| finish.is_stopped_by(cell));
        one.judgement.mark().is_error()
            || obscurity(one, game) < UNSEEN && (one.is_proved || one.better.is_some_and(cuts))
    };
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

/// The bad move of `critique` beside each defence against the attack that really followed it in `game`.
fn as_it_went(
    critique: &Critique,
    game: &AnyGame,
    known: &Known,
) -> Result<Vec<Critique>, Unsolved> {
    let Some(attack) = attack_from(game, critique.ply() + 1, known)? else {
        return Ok(Vec::new());
    };
    let (before, length) = (critique.game.position(), attack.length());
    let refutation = Refutation::by(attack, length, before, known.sound_moves(before)?, known)?;
    Ok(refutation.map_or(Vec::new(), |found| defences(critique, found)))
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

fn finding(critique: &Critique, known: &Known) -> Result<Finding, Unsolved> {
    let better = critique.better.expect("a finding has a better move");
    let start = critique.game.position().play_at(better);
    let outlook = known.outlook(start)?.one_move_earlier();
    let is_told = matches!(critique.proof(), Some(Fault::Misses(_)));
    Ok(Finding {
        critique: critique.clone(),
        outlook,
        sequel: match is_told {
            true => None,
            false => sequel(critique, start, known)?,
        },
    })
}

/// The next two moves from `start`, which follows the better move of `critique`.
fn sequel(
    critique: &Critique,
    start: AnyPosition,
    known: &Known,
) -> Result<Option<[Cell; 2]>, Unsolved> {
    // Why a cell can be kept closed: whoever opens it loses it.
    if let Some(key) = critique.key_cell().filter(|_| critique.opens_key_cell())
        && start.moves().contains(critique.played)
        && let opened = start.play_at(critique.played)
        && opened.moves().contains(key)
        && opened.play_at(key).outcome().is_none()
        && !known.judge(opened, opened.play_at(key))?.is_bad()
    {
        return Ok(Some([critique.played, key]));
    }
    let Some(reply) = known.best_move(start)? else {
        return Ok(None);
    };
    Ok(known
        .best_move(start.play_at(reply))?
        .map(|next| [reply, next]))
}
