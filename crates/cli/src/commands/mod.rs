//! One module per subcommand.

mod analyze;
mod book;
mod choose_move;
mod completions;
mod hint;
mod levels;
mod play_match;
mod puzzles;
mod read;
mod review;
mod solve;
mod status;
mod train;

use std::process::ExitCode;

use anyhow::Result;

use crate::lines::Counting;

#[derive(clap::Subcommand)]
pub enum Command {
    /// For each game on standard input, print red, yellow, draw or ongoing
    Status(Counting),
    /// For each game on standard input, print the column that a level plays
    Move(choose_move::Options),
    /// For each game on standard input, print its exact score, nodes and microseconds
    Solve(solve::Options),
    /// For each game on standard input, print the exact score of each column
    Analyze(analyze::Options),
    /// Build or check the opening book
    #[command(subcommand)]
    Book(book::Command),
    /// Let the Apprentice play itself and learn; Ctrl-C stops it and keeps what it learned
    Train(train::Options),
    /// Print the ladder of opponents, weakest first: number, rating, and name if it has one
    Levels,
    /// Play two levels against each other, and print A's wins, draws and losses
    Match(play_match::Options),
    /// For each game on standard input, print the best column and why, or - if that is too deep to show
    Hint(hint::Options),
    /// For each game on standard input, print the mark of each move, and the reason for a bad one
    Review(review::Options),
    /// Read standard input as one pasted text, and print each game or position in it as digits
    Read(Counting),
    /// Find puzzles in games between the levels, and print them as a puzzle file
    Puzzles(puzzles::Options),
    /// Print a script that completes commands and options in a shell
    Completions(completions::Options),
}

impl Command {
    /// `program` describes the whole command line, for the completions.
    pub fn run(self, program: fn() -> clap::Command) -> Result<ExitCode> {
        match self {
            Self::Status(counting) => status::run(counting),
            Self::Move(options) => choose_move::run(&options),
            Self::Solve(options) => solve::run(&options),
            Self::Analyze(options) => analyze::run(&options),
            Self::Book(command) => command.run(),
            Self::Train(options) => train::run(&options),
            Self::Levels => levels::run(),
            Self::Match(options) => play_match::run(&options),
            Self::Read(counting) => read::run(counting),
            Self::Hint(options) => hint::run(&options),
            Self::Review(options) => review::run(&options),
            Self::Puzzles(options) => puzzles::run(&options),
            Self::Completions(options) => completions::run(&options, program()),
        }
    }
}
