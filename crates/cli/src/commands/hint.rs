use std::process::ExitCode;

use anyhow::Result;
use quatre_engine::{
    IllegalMove,
    coach::{Budget, hint, proof},
};

use crate::{
    lines::Jobs,
    solver::{SolverOptions, known_about, ongoing},
};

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
        let (position, mut known) = (ongoing(game)?, known_about(game, Budget::MOVE));
        let proved = known.complete(solver, |known| proof(position, known));
        let (cell, reason) = match proved.filter(|_| !teach) {
            Some((cell, reason)) => (cell, reason.map(|reason| reason.name())),
            None => {
                let hint = known.complete(solver, |known| hint(game, 0, known));
                let hint = hint.ok_or(IllegalMove::GameOver)?;
                let estimate = hint.is_estimate().then(|| "estimate".to_owned());
                (
                    hint.cell,
                    hint.reason.map(|reason| reason.name()).or(estimate),
                )
            }
        };
        Ok(format!(
            "{} {}",
            position.move_at(cell),
            reason.as_deref().unwrap_or("-")
        ))
    })
}
