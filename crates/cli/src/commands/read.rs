use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use quatre_engine::reader::{self, Entry, ReadError};

use crate::{
    lines::{Counting, note, written},
    text,
};

pub fn run(counting: Counting) -> Result<ExitCode> {
    let (mut output, mut messages) = (io::stdout().lock(), io::stderr().lock());
    let (mut has_games, mut code) = (false, ExitCode::SUCCESS);
    for Entry { line, reading } in reader::read(&text::read(io::stdin())?, counting.from_zero) {
        let message = match reading {
            Ok(reading) => {
                has_games = true;
                writeln!(output, "{}", written(&reading.game))?;
                note(&reading).map(str::to_owned)
            }
            // A title or a comment is to be expected around games.
            Err(ReadError::NotAGame) => Some("skipped: not a game".to_owned()),
            Err(cause) => {
                code = ExitCode::FAILURE;
                Some(cause.to_string())
            }
        };
        if let Some(message) = message {
            writeln!(messages, "quatre: line {line}: {message}")?;
        }
    }
    ensure!(has_games || code == ExitCode::FAILURE, "no game found");
    Ok(code)
}
