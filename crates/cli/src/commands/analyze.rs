use std::process::ExitCode;

use anyhow::Result;

use crate::{
    lines::Jobs,
    other_rules,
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
    let table_mb = options.solver.table_mb;
    options.jobs.answer_each(create, move |solver, game| {
        if game.rules().has_pops() {
            return other_rules::analyze_popout(game, table_mb);
        }
        let scores = solver.analyze(ongoing(game)?).into_iter();
        Ok(scores
            .map(|score| score.map_or_else(|| "-".to_owned(), |score| score.to_string()))
            .collect::<Vec<_>>()
            .join(" "))
    })
}
