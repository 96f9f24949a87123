use std::{
    io::{self, Read, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, bail, ensure};
use quatre_engine::reader::{self, Entry, ReadError};

use crate::lines::caveat;

/// Ample for the 67,557 rows of the UCI Connect-4 data set.
const MAX_MEGABYTES: usize = 16;

pub fn run() -> Result<ExitCode> {
    let (mut output, mut messages) = (io::stdout().lock(), io::stderr().lock());
    let (mut has_games, mut code) = (false, ExitCode::SUCCESS);
    for Entry { line, reading } in reader::read(&input()?) {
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

/// All of standard input, in UTF-8 or, as Windows saves "Unicode" text, in UTF-16.
fn input() -> Result<String> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().take((MAX_MEGABYTES << 20) as u64 + 1);
    input
        .read_to_end(&mut bytes)
        .context("cannot read the input")?;
    ensure!(
        bytes.len() <= MAX_MEGABYTES << 20,
        "the input is too long (over {MAX_MEGABYTES} MB)"
    );
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if bytes.contains(&0) => bail!("the input is not UTF-8 text; save it as UTF-8"),
        _ => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
    };
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    Ok(String::from_utf16_lossy(&units))
}
