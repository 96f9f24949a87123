//! The protocol of the commands that read a game per line and answer each with a line.

use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use anyhow::{Result, bail};
use quatre_engine::{Game, board::MAX_NOTATION_BYTES};

/// Answers each game on standard input. A bad line is reported and fails the run, but not the rest.
pub fn answer_each(mut answer: impl FnMut(&Game) -> Result<String>) -> Result<ExitCode> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut code = ExitCode::SUCCESS;
    let mut number = 0_u64;
    while let Some(line) = next_line(&mut input)? {
        number += 1;
        if number == 1 && matches!(line[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            bail!("line 1: the input is UTF-16; save it as UTF-8");
        }
        match read_game(&line).and_then(|game| Ok((answer(&game)?, game))) {
            Ok((text, game)) if game.ply() == 0 => writeln!(output, "- {text}")?,
            Ok((text, game)) => writeln!(output, "{game} {text}")?,
            Err(cause) => {
                eprintln!("quatre: line {number}: {cause:#}");
                code = ExitCode::FAILURE;
            }
        }
        output.flush()?;
    }
    Ok(code)
}

/// The next line, cut just past the size limit so that an endless one takes no memory.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input
        .take(MAX_NOTATION_BYTES as u64 + 1)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.len() > MAX_NOTATION_BYTES && line.last() != Some(&b'\n') {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

fn read_game(line: &[u8]) -> Result<Game> {
    let text = String::from_utf8_lossy(line);
    if text.trim_end().contains('\r') {
        bail!("lines end in a bare carriage return; save the file with LF or CRLF line ends");
    }
    let first_word = text
        .trim_start_matches('\u{feff}')
        .split_whitespace()
        .next();
    // With no word at all, parsing the blanks gives the empty board, or refuses a line that was cut.
    Ok(first_word.unwrap_or(&text).parse()?)
}
