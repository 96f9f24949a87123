//! One module per subcommand.

mod choose_move;
mod play_match;
mod status;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// For each game on standard input, print red, yellow, draw or ongoing
    Status,
    /// For each game on standard input, print the column that a level plays
    Move(choose_move::Options),
    /// Play two levels against each other, and print A's wins, draws and losses
    Match(play_match::Options),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Status => status::run(),
            Self::Move(options) => choose_move::run(&options),
            Self::Match(options) => play_match::run(&options),
        }
    }
}
