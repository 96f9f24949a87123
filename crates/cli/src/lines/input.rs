//! Standard input as games.

use std::{
    io::{self, BufRead, Read},
    iter,
};

use anyhow::{Context, Result, ensure};
use quatre_engine::{board::MAX_NOTATION_BYTES, reader};
use quatre_rules::AnyGame;

use super::caveat;
use crate::text;

/// A game, and what its writer should know about how it was read.
pub type Line = (AnyGame, Option<String>);

/// The game of each line of standard input. An error that spoils the whole input is the last item.
pub fn games() -> impl Iterator<Item = Result<Line>> + Send {
    let mut input = Some(text::decoded(io::stdin()));
    iter::from_fn(move || {
        let line = read_line(input.as_mut()?).transpose();
        input.take_if(|_| !matches!(line, Some(Ok(_))));
        Some(line?.and_then(|line| parse(&line)))
    })
}

/// The next line, cut just past the size limit so that an endless one takes no memory.
fn read_line(input: &mut impl BufRead) -> Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input
        .take(MAX_NOTATION_BYTES as u64 + 1)
        .read_until(b'\n', &mut line)
        .context("cannot read the input")?;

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
    ensure!(!text.contains('\0'), "not UTF-8 text; save it as UTF-8");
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
