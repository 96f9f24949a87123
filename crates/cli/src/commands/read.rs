use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use quatre_engine::reader::{self, Entry, ReadError};

use crate::{lines::caveat, text};

pub fn run() -> Result<ExitCode> {
    let (mut output, mut messages) = (io::stdout().lock(), io::stderr().lock());
    let (mut has_games, mut code) = (false, ExitCode::SUCCESS);
    for Entry { line, reading } in reader::read(&text::read(io::stdin())?) {
        let message = match reading {
            Ok(reading) => {
                has_games = true;
                match reading.game.ply() {
                    0 => writeln!(output, "-")?,
                    _ => writeln!(output, "{}", reading.game)?,
                }
                caveat(&reading)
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
    ensure!(has_games, "no game found");
    Ok(code)
}
