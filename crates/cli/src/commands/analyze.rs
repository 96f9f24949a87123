use std::process::ExitCode;

use anyhow::Result;

use crate::{
    lines,
    solver::{SolverOptions, ongoing},
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let mut solver = options.solver.create()?;
    lines::answer_each(|game| {
        let scores = solver.analyze(ongoing(game)?);
        Ok(scores
            .map(|score| score.map_or_else(|| "-".to_owned(), |score| score.to_string()))
            .join(" "))
    })
}
