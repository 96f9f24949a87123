use std::process::ExitCode;

use anyhow::Result;
use quatre_engine::{
    IllegalMove,
    coach::{Known, hint, proof},
};

use crate::{lines::Jobs, solver::SolverOptions};

#[derive(clap::Args)]
pub struct Options {
    /// Give the move and the reason that the page gives: a proof, an aim or a habit
    #[arg(long)]
    teach: bool,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let create = || options.solver.create();
    let teach = options.teach;
    options.jobs.answer_each(create, move |solver, game| {
        let game = &crate::lines::classic(game)?;
        let mut known = Known::default();
        let found = if teach {
            let found = known.complete(solver, |known| hint(game, 0, known));
            found.map(|hint| (hint.cell, hint.reason))
        } else {
            known.complete(solver, |known| proof(game.position(), known))
        };
        let (cell, reason) = found.ok_or(IllegalMove::GameOver)?;
        let reason = reason.map_or_else(|| "-".to_owned(), |reason| reason.name());
        Ok(format!("{} {reason}", cell.column()))
    })
}
