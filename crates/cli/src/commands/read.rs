use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use quatre_engine::reader::{self, Entry, ReadError};
use quatre_rules::AnyGame;

use crate::{
    lines::{Line, caveat, written},
    text,
};

pub fn run() -> Result<ExitCode> {
    let (mut output, mut messages) = (io::stdout().lock(), io::stderr().lock());
    let (mut has_games, mut code) = (false, ExitCode::SUCCESS);
    for (line, found) in games_in(&text::read(io::stdin())?) {
        let message = match found {
            Ok((game, caveat)) => {
                has_games = true;
                writeln!(output, "{}", written(&game))?;
                caveat
            }
            // A title or a comment is to be expected around games.
            Err(cause) if matches!(cause.downcast_ref(), Some(ReadError::NotAGame)) => {
                Some("skipped: not a game".to_owned())
            }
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

/// What each line of `text` starts, with its number. The engine's reader knows only the classic game.
fn games_in(text: &str) -> Vec<(usize, Result<Line>)> {
    let lines = reader::lines(text);
    let found = |Entry { line, reading }| {
        let found = match lines
            .get(line - 1)
            .filter(|line| AnyGame::names_rules(line))
        {
            Some(ruled) => ruled
                .parse::<AnyGame>()
                .map(|game| (game, None))
                .map_err(Into::into),
            None => reading
                .map(|reading| (reading.game.clone().into(), caveat(&reading)))
                .map_err(Into::into),
        };
        (line, found)
    };
    reader::read(text).into_iter().map(found).collect()
}
