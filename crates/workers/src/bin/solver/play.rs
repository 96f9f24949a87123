//! The answers to the questions of `quatre_messages::solver`.

use quatre_engine::{
    Column, Position, SeededRng,
    solver::{Choosing, Solving},
};
use quatre_messages::solver::{PerfectChoice, PerfectMove, Ponder, SolverFailure};
use quatre_workers::{Reporter, now};
use rand::SeedableRng;

use crate::searching::{self, run_when_idle};

pub async fn perfect_move(
    question: PerfectMove,
    reporter: Reporter<PerfectMove>,
) -> Result<Option<PerfectChoice>, SolverFailure> {
    let (position, started) = (question.game.position(), now());
    let mut rng = SeededRng::seed_from_u64(question.seed.into());
    let Ok(task) = Choosing::new(position, &mut rng) else {
        return Ok(None);
    };
    let found = searching::run(position, task, |progress| reporter.report(&progress)).await?;
    Ok(Some(PerfectChoice {
        best: found.answer,
        nodes: found.nodes.try_into().unwrap_or(u32::MAX),
        milliseconds: (now() - started) as u32,
    }))
}

/// Leaves in the table every proof that [`Choosing`] could need after the player's move.
pub async fn ponder(question: Ponder, _: Reporter<Ponder>) -> Result<(), SolverFailure> {
    for position in next_positions(question.game.position()) {
        let score = run_when_idle(position, Solving::new(position)).await?;
        for reply in next_positions(position) {
            run_when_idle(reply, Solving::at_most(reply, -score)).await?;
        }
    }
    Ok(())
}

/// The likeliest first.
fn next_positions(position: Position) -> impl Iterator<Item = Position> {
    Column::CENTRE_FIRST
        .into_iter()
        .filter_map(move |column| position.play(column).ok())
}
