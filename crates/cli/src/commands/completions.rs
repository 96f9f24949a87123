use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Options {
    /// The shell to write the script for
    shell: Shell,
}

pub fn run(options: &Options, mut program: clap::Command) -> Result<ExitCode> {
    // Through a buffer, because the generator panics when a write fails.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut program, "quatre", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
