use std::{process::ExitCode, time::Instant};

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
    /// Empty the table before each line, untimed
    #[arg(long)]
    cold: bool,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let (cold, table_mb) = (options.cold, options.solver.table_mb);
    let create = || options.solver.create();
    options.jobs.answer_each(create, move |solver, game| {
        let Some(game) = game.classic() else {
            let start = Instant::now();
            let (score, nodes) = other_rules::solve(game, table_mb)?;
            return Ok(format!("{score} {nodes} {}", start.elapsed().as_micros()));
        };
        let position = ongoing(&game)?;
        if cold {
            solver.clear();
        }
        let (nodes_before, start) = (solver.nodes(), Instant::now());
        let score = solver.solve(position);
        let microseconds = start.elapsed().as_micros();
        Ok(format!(
            "{score} {} {microseconds}",
            solver.nodes() - nodes_before
        ))
    })
}
