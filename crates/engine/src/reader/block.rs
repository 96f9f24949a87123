//! Lines that look like a grid. They are one position or one fault, and their digits are never a game.

use std::collections::BTreeSet;

use super::{
    grid::{self, is_frame, row},
    reading::{Entry, ReadError, Reading},
};
use crate::{Column, HEIGHT, WIDTH};

/// Fewer rows than this could be a list of games.
const FEWEST_ROWS: usize = 4;
/// An empty cell, two sides, a sign on the last move, and a slip.
const MOST_SYMBOLS: usize = 5;
/// Enough for six rows with rules, labels and blank lines between them.
const MOST_LINES: usize = 40;

/// The grid that starts on the first of `lines`, and how many lines it takes.
pub fn read(lines: &[String]) -> Option<(usize, Result<Reading, ReadError>)> {
    let lines = &lines[..lines.len().min(MOST_LINES)];
    let read = grid::read(lines);
    let Some(length) = extent(lines) else {
        return read;
    };
    let rows = || {
        lines[..length]
            .iter()
            .filter(|line| is_row(line) || !is_frame(line))
    };
    let unread = rows().enumerate().find(|(_, line)| row(line).is_none());
    match (read, unread) {
        (Some((taken, Ok(reading))), _) => Some((taken, Ok(reading))),
        (_, Some((index, line))) => Some((
            length,
            Err(ReadError::RowWidth {
                row: index + 1,
                cells: grid::known_cells(line),
            }),
        )),
        (Some((taken, fault)), None) => Some((taken.max(length), fault)),
        (None, None) => Some((length, Err(ReadError::Rows(rows().count())))),
    }
}

/// Refuses the columns' numbers that stand next to rows too odd to be taken for a grid.
pub fn refuse_labels(entries: &mut [Entry]) {
    let are_faults = |rows: Option<&[Entry]>| {
        rows.is_some_and(|rows| rows.iter().all(|row| row.reading.is_err()))
    };
    for index in 0..entries.len() {
        let is_label = entries[index]
            .reading
            .as_ref()
            .is_ok_and(|reading| reading.game.moves() == Column::ALL);
        if is_label
            && (are_faults(entries[..index].rchunks_exact(FEWEST_ROWS).next())
                || are_faults(entries[index + 1..].get(..FEWEST_ROWS)))
        {
            entries[index].reading = Err(ReadError::NotAGame);
        }
    }
}

/// How many lines the grid takes, with its frame and at most one line that is no row at all.
fn extent(lines: &[String]) -> Option<usize> {
    let (mut rows, mut strays, mut length) = (Vec::new(), 0, 0);
    for line in lines {
        if is_row(line) {
            rows.push(line);
        } else if line.is_empty() && rows.len() + strays >= HEIGHT {
            break;
        } else if !is_frame(line) {
            // A title or a game may stand next to a grid, so only a row that is missing can be a damaged one.
            let later = lines[length + 1..]
                .iter()
                .take_while(|line| is_row(line) || is_frame(line))
                .filter(|line| is_row(line));
            if strays > 0 || rows.len() + later.count() >= HEIGHT {
                break;
            }
            strays += 1;
        }
        length += 1;
    }
    let used: BTreeSet<_> = rows.iter().flat_map(|line| symbols(line)).collect();
    let may_be_games = used
        .iter()
        .all(|symbol| matches!(symbol, '1'..='7' | 'a'..='g'))
        && !used.is_empty();
    (rows.len() >= FEWEST_ROWS && used.len() <= MOST_SYMBOLS && !may_be_games).then_some(length)
}

fn is_row(line: &str) -> bool {
    let symbols = symbols(line);
    let is_rule = is_frame(line) && symbols.len() != WIDTH;
    let is_alike = (WIDTH..=WIDTH + 2).contains(&symbols.len())
        && BTreeSet::from_iter(&symbols).len() < MOST_SYMBOLS;
    !is_rule && (is_alike || row(line).is_some())
}

/// What could be the cells of `line`.
fn symbols(line: &str) -> Vec<char> {
    row(line).unwrap_or_else(|| {
        line.chars()
            .filter(|&symbol| !grid::is_between_cells(symbol))
            .collect()
    })
}
