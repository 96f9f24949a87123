use std::process::ExitCode;

use anyhow::Result;
use quatre_engine::{
    IllegalMove,
    coach::{Known, hint},
};

use crate::{lines::Jobs, solver::SolverOptions};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let create = || options.solver.create();
    options.jobs.answer_each(create, |solver, game| {
        let best = Known::default().complete(solver, |known| hint(game.position(), known));
        let best = best.ok_or(IllegalMove::GameOver)?;
        let reason = best
            .merit
            .map_or_else(|| "-".to_owned(), |merit| merit.name());
        Ok(format!("{} {reason}", best.cell.column()))
    })
}
