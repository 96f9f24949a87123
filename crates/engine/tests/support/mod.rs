//! What the engine's tests share: seeded games, and a board with no bit tricks to check against.

// Each test file uses a different part.
#![allow(dead_code)]

pub mod grid;

use quatre_engine::{
    Game, Outcome, Position, SeededRng,
    rules::AnyGame,
    search::{WIN, evaluate},
};
use rand::{SeedableRng, seq::IteratorRandom};

pub fn rng(seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed)
}

pub fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

/// The value that a search of `plies` should find, with no pruning.
pub fn negamax(position: Position, plies: u8) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(_)) => position.ply() as i32 - WIN,
        Some(Outcome::Draw) => 0,
        None if plies == 0 => evaluate(position),
        None => position
            .legal_columns()
            .map(|column| -negamax(position.play(column).unwrap(), plies - 1))
            .max()
            .unwrap(),
    }
}

/// A game of random moves, played to its end.
pub fn random_game(seed: u64) -> Game {
    let mut rng = rng(seed);
    let mut game = Game::new();
    while let Some(column) = game.position().legal_columns().choose(&mut rng) {
        game.play(column).unwrap();
    }
    game
}

/// A random game of exactly `plies` moves (at most 41) that is not over.
pub fn ongoing_game(seed: u64, plies: usize) -> Game {
    let mut rng = rng(seed);
    let mut game = Game::new();
    while game.ply() < plies {
        let position = game.position();
        let quiet = position
            .legal_columns()
            .filter(|&column| position.play(column).unwrap().outcome().is_none());
        match quiet.choose(&mut rng) {
            Some(column) => game.play(column).unwrap(),
            None => game = Game::new(),
        }
    }
    game
}

/// A random game under `rules` of at most `plies` moves, which is not over. Nobody leaves a win
/// on the board who need not, since most random games would otherwise have one waiting.
pub fn quiet_game(rules: &str, plies: usize, seed: u64) -> AnyGame {
    let (mut game, mut rng) = (AnyGame::new(rules.parse().unwrap()), rng(seed));
    while game.ply() < plies {
        let next = game.legal_moves().filter_map(|play| game.after(play));
        let is_quiet = |next: &AnyGame| next.position().wins().is_empty() || next.ply() == plies;
        match next
            .filter(|next| next.outcome().is_none() && is_quiet(next))
            .choose(&mut rng)
        {
            Some(next) => game = next,
            None => break,
        }
    }
    game
}

/// For the side to move: 100 less the plies to a forced win within `plies`, the negative for a loss, or else 0.
pub fn minimax(game: &AnyGame, plies: usize) -> i32 {
    match game.outcome() {
        Some(Outcome::Win(winner)) if winner == game.turn() => 100,
        Some(Outcome::Win(_)) => -100,
        _ if plies == 0 => 0,
        _ => (game.legal_moves())
            .map(|play| -minimax(&game.after(play).unwrap(), plies - 1))
            .max()
            .map_or(0, |best| best - best.signum()),
    }
}
