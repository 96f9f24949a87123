use std::process::ExitCode;

use anyhow::Result;

use crate::{
    lines::Jobs,
    solver::{SolverOptions, ongoing},
};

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
        let scores = solver.analyze(ongoing(game)?);
        Ok(scores
            .map(|score| score.map_or_else(|| "-".to_owned(), |score| score.to_string()))
            .join(" "))
    })
}
