//! One interface for every computer player.

pub mod apprentice;
pub mod perfect;
mod searcher;

use quatre_engine::{
    Column, Game, Level,
    apprentice::Reason,
    search::{Choice, Strength},
};
use quatre_messages::solver::{PerfectChoice, SolverFailure, SolverProgress};

/// A computer's move, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub column: Column,
    pub reasoning: Reasoning,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reasoning {
    Search { choice: Choice, milliseconds: u32 },
    Exact(PerfectChoice),
    Apprentice { reason: Reason, table: String },
}

/// Why a computer could not move. Asking again may work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Worker,
    Solver(SolverFailure),
}

/// Chooses `level`'s move in an unfinished `game`. Dropping the future stops the work.
pub async fn choose(
    level: Level,
    game: &Game,
    on_progress: impl FnMut(SolverProgress),
) -> Result<Decision, Failure> {
    match Strength::of(level) {
        Some(strength) => Ok(searcher::choose(strength, game.position()).await),
        None if level == Level::Apprentice => apprentice::choose(game).await,
        None => perfect::choose(game, on_progress).await,
    }
}
