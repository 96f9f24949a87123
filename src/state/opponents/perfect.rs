//! The level Perfect, which asks the solver's worker.

use quatre_engine::Game;
use quatre_messages::solver::{PerfectMove, Ponder, SolverProgress};

use super::decision::{Decision, MoveFailure, Reasoning};
use crate::platform::{load_failure, random, worker};

pub async fn choose(
    game: Game,
    on_progress: impl FnMut(SolverProgress),
) -> Result<Decision, MoveFailure> {
    let question = PerfectMove {
        game,
        seed: random::seed() as u32,
    };
    let answer = worker::ask_with_progress(&question, on_progress)
        .await
        .map_err(|_| MoveFailure::Worker)?;
    if let Err(failure) = answer {
        load_failure::report(failure.into()).await;
    }
    let choice = answer
        .map_err(MoveFailure::Solver)?
        .expect("the game is not over");
    Ok(Decision {
        play: choice.best.column.into(),
        reasoning: Reasoning::Exact(choice),
        remembers: false,
    })
}

pub async fn ponder(game: Game) {
    _ = worker::ask(&Ponder { game }).await;
}
