//! What a game has to teach one of its players.

use serde::{Deserialize, Serialize};

use super::{
    Critique, Gain, Known, Outlook, Rule, SIGHT, Unsolved, Victory, bad_moves,
    chance::chance,
    ranking::{is_far_fetched, rank},
    victory,
};
use crate::{Column, Game, Outcome, Player};

/// All that a review shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The player's most instructive bad move.
    pub mistake: Option<Finding>,
    /// If that move has nothing to do with the way that they lost: their last chance to stop the four
    /// that won, by a rule. It is no bad move.
    pub chance: Option<Finding>,
    /// If they lost, the ply of their last move that could have saved the game or stopped that four.
    pub last_chance: Option<usize>,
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
    /// empty where a win in sight says it all.
    pub sequel: Vec<Column>,
}

impl Finding {
    /// Whether the better move scores more than the one played. If not, it is only as good.
    pub fn is_improvement(&self) -> bool {
        self.outlook > self.critique.judgement.played
    }
}

/// The review of `game` for the player of `side`. The order of its first `given` moves was made up.
///
/// ```
/// use quatre_engine::{Player, coach::{Known, Rule, review}, solver::{Book, Solver}};
///
/// let mut solver = Solver::new(1)?;
/// solver.set_book(Book::embedded());
/// let game = "4141474".parse()?;
/// let found = Known::default().complete(&mut solver, |known| review(&game, 0, Player::Yellow, known));
/// assert_eq!(found.mistake.unwrap().critique.rule, Rule::Block);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(game: &Game, given: usize, side: Player, known: &Known) -> Result<Review, Unsolved> {
    let mut bad = bad_moves(game, given, &[side], known)?;
    let (mut last_cut, mut last_chance) = (None, None);
    if game.outcome() == Some(Outcome::Win(side.opponent())) {
        for ply in (given..game.ply() - 1).rev().step_by(2) {
            let is_bad = bad.iter().any(|critique| critique.ply() == ply);
            if is_bad || last_cut.is_none() {
                let found = chance(game, ply, given, known)?;
                last_cut = last_cut.or(found.clone());
                bad.extend(found.filter(|_| is_bad));
            }
        }
        let mattered = |one: &&Critique| one.judgement.mark().is_error() || is_telling(one, game);
        let chances = bad.iter().filter(mattered).chain(&last_cut);
        last_chance = chances.map(Critique::ply).max();
    }
    let is_early = |one: &Critique| is_far_fetched(one, game);
    let has_later = bad.iter().chain(&last_cut).any(|one| !is_early(one));
    let last_cut = last_cut.filter(|one| !(has_later && is_early(one)));
    let telling = (bad.iter()).filter(|one| is_telling(one, game) && !(has_later && is_early(one)));
    let telling = telling.min_by_key(|one| rank(one, game));
    let mistake = telling.or_else(|| bad.iter().min_by_key(|one| rank(one, game)));
    let follow = |critique: Option<&Critique>| critique.map(|one| finding(one, known)).transpose();
    Ok(Review {
        chance: follow((last_cut.as_ref()).filter(|one| telling.is_none() && !one.is_bad()))?,
        mistake: follow(mistake)?,
        last_chance,
        victory: victory(game, given, known)?,
    })
}

/// Whether what the move of `critique` cost can be seen: a win in sight, the four that ended `game`,
/// or a threat that was given away.
fn is_telling(critique: &Critique, game: &Game) -> bool {
    let is_taken = game.moves().get(critique.ply() + 1) == Some(&critique.played.column());
    critique.judgement.best > Outlook::Loss(SIGHT)
        && (is_win_in_sight(critique)
            || critique.came_to_pass(game)
            || (critique.rule == Rule::KeepThreat && is_taken))
}

fn is_win_in_sight(critique: &Critique) -> bool {
    (critique.proof()).is_some_and(|fault| fault.attack().gain() == Gain::Win)
}

fn finding(critique: &Critique, known: &Known) -> Result<Finding, Unsolved> {
    let better = critique.better.expect("a finding has a better move");
    let mut position = critique.game.position().play_unchecked(better.column());
    let outlook = known.outlook(position)?.one_move_earlier();
    let mut sequel = Vec::new();
    match outlook {
        _ if is_win_in_sight(critique) => {}
        Outlook::Loss(_) => {
            while sequel.len() < 2
                && let Some(column) = known.best_move(position)?
            {
                sequel.push(column);
                position = position.play_unchecked(column);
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
