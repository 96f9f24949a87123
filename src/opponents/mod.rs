//! One interface for every computer player.

pub mod apprentice;
mod decision;
pub mod perfect;
mod searcher;

use quatre_club::Opponent;
use quatre_engine::{Game, ladder::Method};
use quatre_messages::solver::SolverProgress;
use quatre_web::platform::random;

pub use self::decision::{Decision, MoveFailure, Reasoning};

/// Chooses `opponent`'s move in an unfinished `game`. Dropping the future stops the work.
pub async fn choose(
    opponent: Opponent,
    game: &Game,
    on_progress: impl FnMut(SolverProgress),
) -> Result<Decision, MoveFailure> {
    match opponent {
        Opponent::Rung(rung) => match rung.method(&mut random::rng()) {
            Method::Search(strength) => Ok(searcher::choose(strength, game.position()).await),
            Method::Solve => perfect::choose(game, on_progress).await,
        },
        Opponent::Apprentice => apprentice::choose(game).await,
    }
}
