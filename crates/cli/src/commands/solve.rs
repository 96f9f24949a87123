use std::{process::ExitCode, time::Instant};

use anyhow::Result;

use crate::{
    lines,
    solver::{SolverOptions, ongoing},
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    solver: SolverOptions,
    /// Empty the table before each line, untimed
    #[arg(long)]
    cold: bool,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let mut solver = options.solver.create()?;
    lines::answer_each(|game| {
        let position = ongoing(game)?;
        if options.cold {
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
