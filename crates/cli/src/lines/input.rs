//! Standard input as numbered games.

use std::{
    io::{self, BufRead, Read},
    sync::Mutex,
};

use anyhow::{Context, Result, ensure};
use quatre_engine::{board::MAX_NOTATION_BYTES, reader};
use quatre_rules::AnyGame;

use super::caveat;

/// A game, and what its writer should know about how it was read.
pub type Line = (AnyGame, Option<String>);

/// Hands each line of standard input to whichever job asks first.
pub struct Input {
    /// The number of the next line, from 1; `None` once there is nothing more to read.
    next_number: Mutex<Option<u64>>,
}

impl Input {
    pub fn new() -> Self {
        Self {
            next_number: Mutex::new(Some(1)),
        }
    }

    /// The next line's number and game. An error that spoils the whole input is its last line.
    pub fn next_game(&self) -> Option<(u64, Result<Line>)> {
        let mut next_number = self.next_number.lock().expect("no job panics");
        let number = next_number.take()?;
        let line = read_line(&mut io::stdin().lock(), number).transpose()?;
        *next_number = line.is_ok().then_some(number + 1);
        drop(next_number);
        Some((number, line.and_then(|line| parse(&line))))
    }
}

/// The next line, cut just past the size limit so that an endless one takes no memory.
fn read_line(input: &mut impl BufRead, number: u64) -> Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input
        .take(MAX_NOTATION_BYTES as u64 + 1)
        .read_until(b'\n', &mut line)
        .context("cannot read the input")?;
    ensure!(
        number > 1 || !matches!(line[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]),
        "the input is UTF-16; save it as UTF-8"
    );
    if is_cut(&line) {
        input.skip_until(b'\n').context("cannot read the input")?;
    }
    Ok((!line.is_empty()).then_some(line))
}

fn is_cut(line: &[u8]) -> bool {
    line.len() > MAX_NOTATION_BYTES && line.last() != Some(&b'\n')
}

fn parse(line: &[u8]) -> Result<Line> {
    let text = String::from_utf8_lossy(line);
    ensure!(
        !text.trim_end().contains('\r'),
        "lines end in a bare carriage return; save the file with LF or CRLF line ends"
    );
    let first = text
        .trim_start_matches('\u{feff}')
        .split_whitespace()
        .next()
        .unwrap_or_default();
    if AnyGame::names_rules(first) {
        let game: AnyGame = first.parse()?;
        // Moves may have blanks between them, as in the classic game, but one number after a blank is a score.
        let whole = text
            .parse::<AnyGame>()
            .ok()
            .filter(|whole| whole.ply() > game.ply() + usize::from(game.ply() > 0));
        let warning = whole
            .map(|whole| format!("warning: read as {game}; if {whole} was meant, write it so"));
        return Ok((game, warning));
    }
    let reading = reader::read_line(text.strip_suffix('\n').unwrap_or(&text))?;
    let warning = caveat(&reading);
    Ok((reading.game.into(), warning))
}
