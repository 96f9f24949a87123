//! One interface for every computer player.

mod searcher;

use quatre_engine::{
    Column, Game, Level,
    search::{Choice, Strength},
};

/// A computer's move, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub column: Column,
    pub reasoning: Reasoning,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reasoning {
    Search { choice: Choice, milliseconds: u32 },
}

/// Why a computer could not move. Asking again may work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Worker,
}

/// Chooses `level`'s move in an unfinished `game`. Dropping the future stops the work.
pub async fn choose(level: Level, game: &Game) -> Result<Decision, Failure> {
    match Strength::of(level) {
        Some(strength) => Ok(searcher::choose(strength, game.position()).await),
        None => Err(Failure::Worker),
    }
}
