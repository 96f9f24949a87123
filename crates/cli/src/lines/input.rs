//! Standard input as games.

use std::{
    io::{self, BufRead, Read},
    iter,
};

use anyhow::{Context, Result, ensure};
use quatre_engine::{
    Player,
    board::MAX_NOTATION_BYTES,
    reader::{LineReader, Reading},
};

use crate::text;

/// The `--from-zero` option.
#[derive(clap::Args, Clone, Copy)]
pub struct Counting {
    /// Read the columns as counted from 0; the answers still count them from 1
    #[arg(long)]
    pub from_zero: bool,
}

/// What a line holds: `None` for the header of a table, which gets no answer.
pub type Line = Option<Reading>;

/// The game of each line of standard input. An error that spoils the whole input is the last item.
pub fn games(counting: Counting) -> impl Iterator<Item = Result<Line>> + Send {
    let (mut input, mut reader) = (
        Some(text::decoded(io::stdin())),
        LineReader::new(counting.from_zero),
    );
    iter::from_fn(move || {
        let line = read_line(input.as_mut()?).transpose();
        input.take_if(|_| !matches!(line, Some(Ok(_))));
        Some(line?.and_then(|line| parse(&mut reader, &line)))
    })
}

/// What to know about the game of `reading`, which always calls Red the side that began.
pub fn note(reading: &Reading) -> Option<&'static str> {
    (reading.first == Some(Player::Yellow))
        .then_some("note: the other colour began, and is called Red here")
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

fn parse(reader: &mut LineReader, line: &[u8]) -> Result<Line> {
    let text = String::from_utf8_lossy(line);
    ensure!(!text.contains('\0'), "not UTF-8 text; save it as UTF-8");
    ensure!(
        !text.trim_end().contains('\r'),
        "lines end in a bare carriage return; save the file with LF or CRLF line ends"
    );
    Ok(reader
        .read(text.trim_end_matches(['\r', '\n']))
        .transpose()?)
}
