//! `quatre`: a thin shell over the engine.

// `println!` and `eprintln!` panic when their pipe is closed.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod commands;
mod lines;
mod lost_file;
mod memory_file;
mod other_rules;
mod players;
mod progress;
mod seed;
mod solver;
mod text;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser};

/// Four in a row on the command line.
///
/// A game is its columns in order, digits 1 to 7 from the left, Red first: 4453.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match Arguments::parse().command.run(Arguments::command) {
        Ok(code) => code,
        Err(error) if reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error gone too, the exit status is all that is left to tell.
            let _ = writeln!(io::stderr(), "quatre: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// As in `quatre status | head -1`, which is no failure.
fn reader_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
