use std::{process::ExitCode, time::Instant};

use anyhow::Result;
use quatre_engine::solver::Solving;

use crate::{
    lines::Jobs,
    other_rules, progress,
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
        if game.rules().has_pops() {
            let start = Instant::now();
            let (score, nodes) = other_rules::solve_popout(game, table_mb)?;
            return Ok(format!("{score} {nodes} {}", start.elapsed().as_micros()));
        }
        let position = ongoing(game)?;
        if cold {
            solver.clear();
        }
        let (nodes_before, start) = (solver.nodes(), Instant::now());
        let score = progress::solve(Solving::new(position), solver);
        let microseconds = start.elapsed().as_micros();
        Ok(format!(
            "{score} {} {microseconds}",
            solver.nodes() - nodes_before
        ))
    })
}
