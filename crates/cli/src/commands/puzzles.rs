use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use indicatif::ProgressBar;
use quatre_engine::puzzles::{self, Composer};

use crate::{seed::Seed, solver::SolverOptions};

#[derive(clap::Args)]
pub struct Options {
    /// How many batches of 73 puzzles to find
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..=100))]
    batches: u16,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let (mut solver, mut rng) = (options.solver.create()?, options.seed.rng());
    let mut composer = Composer::new(options.batches.into());
    let wanted = composer.missing();
    let bar = ProgressBar::new(wanted as u64);
    while composer.missing() > 0 {
        composer.try_game(&mut solver, &mut rng);
        bar.set_position((wanted - composer.missing()) as u64);
    }
    bar.finish_and_clear();
    write!(io::stdout(), "{}", puzzles::write(&composer.finish()))?;
    Ok(ExitCode::SUCCESS)
}
