//! Positions drawn with marks: six rows of seven, or all 42 on one line.

use super::{
    order::order_moves,
    reading::{Form, ReadError, Reading},
};
use crate::{Cell, Cells, Column, HEIGHT, WIDTH, board::CELL_COUNT};

const EMPTY: &str = "._-0bB·•□○◯⚪⚫⬜⬛◻◼";
/// The marks of the side that began, unless the counts say otherwise.
const FIRST: &str = "xXrR1🔴🟥❌";
const SECOND: &str = "oOyYjJ2🟡🟨🟠⭕";
/// Blue stands for an empty cell, or for a side that has no other mark.
const BLUE: &str = "🔵🟦";
/// Fewer rows of marks than this are something else.
const FEWEST_ROWS: usize = 3;

type Read = Result<Reading, ReadError>;

/// The position that starts on the first of `lines`, and how many lines it takes.
pub fn read(lines: &[String]) -> Option<(usize, Read)> {
    if let Some(reading) = on_one_line(lines.first()?) {
        return Some((1, reading));
    }
    let (mut rows, mut length) = (Vec::new(), 0);

    let dashes_are_cells = lines
        .iter()
        .map_while(|line| row(line).or_else(|| is_frame(line).then(Vec::new)))
        .any(|row| row.contains(&'-') && row.iter().any(|&mark| mark != '-'));
    for line in lines {
        let is_whole = rows.len() >= HEIGHT;
        let is_dashes = |row: &Vec<char>| row.iter().all(|&mark| mark == '-');
        match row(line)
            .filter(|row| !is_dashes(row) || (dashes_are_cells && !is_whole && row.len() == WIDTH))
        {
            // A second grid may follow at once, but a lone seventh row is a fault of this one.
            Some(_)
                if is_whole
                    && lines[length..].iter().map_while(|line| row(line)).count() >= HEIGHT =>
            {
                break;
            }
            Some(row) => rows.push(row),
            None if line.is_empty() && is_whole => break,
            None if is_frame(line) => {}
            None => break,
        }
        length += 1;
    }
    let marks = rows.concat();
    let reading = match rows.iter().position(|row| row.len() != WIDTH) {
        _ if rows.len() < FEWEST_ROWS => return None,
        Some(index) => Err(ReadError::RowWidth {
            row: index + 1,
            cells: rows[index].len(),
        }),
        None if rows.len() != HEIGHT => Err(ReadError::Rows(rows.len())),
        None => position(&marks, top_row_first),
    };
    // With no empty cell, digits and letters are more likely a list of games.
    let may_be_games = marks.iter().all(|mark| matches!(mark, '1' | '2'));
    (reading.is_ok() || !may_be_games).then_some((length, reading))
}

/// 42 marks: top row first, or column by column in the rows of the UCI Connect-4 data set.
fn on_one_line(line: &str) -> Option<Read> {
    let class = ["win", "loss", "draw"]
        .into_iter()
        .find_map(|class| line.strip_suffix(class));
    // A program's record may hold the cells in a list, among other fields.
    let list = line
        .strip_prefix('{')
        .and_then(|record| record.get(record.find('[')?..record.rfind(']')?));
    let marks = marks(class.or(list).unwrap_or(line)).filter(|marks| marks.len() == CELL_COUNT)?;
    let is_data_set = line.contains([',', ';']) && marks.iter().all(|&mark| "xob".contains(mark));
    let by_column = |index| (index / HEIGHT, index % HEIGHT);
    Some(match is_data_set || class.is_some() {
        true => position(&marks, by_column),
        false => position(&marks, top_row_first),
    })
}

const fn top_row_first(index: usize) -> (usize, usize) {
    (index % WIDTH, HEIGHT - 1 - index / WIDTH)
}

/// `place` gives the column and row of each mark.
fn position(marks: &[char], place: fn(usize) -> (usize, usize)) -> Read {
    let cells = |set: &str| -> Cells {
        let indices = (0..marks.len()).filter(|&index| set.contains(marks[index]));
        let places = indices.map(place);
        places
            .filter_map(|(column, row)| Cell::new(Column::from_index(column)?, row))
            .collect()
    };
    let (first, second) = match (cells(FIRST), cells(SECOND)) {
        sides if cells(EMPTY).is_empty() => sides,
        (first, Cells::NONE) => (first, cells(BLUE)),
        (Cells::NONE, second) => (cells(BLUE), second),
        sides => sides,
    };
    let read = |swapped| {
        let game = if swapped {
            order_moves(second, first)
        } else {
            order_moves(first, second)
        }?;
        Ok(Reading::new(game, Form::Position { swapped }))
    };
    if second.len() != first.len() {
        return read(second.len() == first.len() + 1);
    }
    // Nothing says whether blue begins.
    let has_blue_side = !((first | second) & cells(BLUE)).is_empty();
    match (read(false), read(true)) {
        (Ok(reading), Ok(other)) if has_blue_side => Ok(Reading {
            alternative: Some(other.game),
            ..reading
        }),
        (Err(_), Ok(other)) => Ok(other),
        (reading, _) => reading,
    }
}

/// The marks of `line`, if it is about as long as a row. A row may have its number at either end.
pub fn row(line: &str) -> Option<Vec<char>> {
    let line = &without_aside(line);
    let is_label = |character: char| ('0'..='6').contains(&character) || character == ' ';
    let unlabelled = line.trim_matches(is_label);
    let is_framed = unlabelled.starts_with(is_bar) && unlabelled.ends_with(is_bar);
    // Between bars, a blank is an empty cell.
    let cells: Vec<_> = unlabelled
        .split([']', '|', '│', '║'])
        .map(|cell| cell.trim_matches([' ', '[']))
        .collect();
    let marks = match cells[..] {
        ["", ref cells @ .., ""] | [ref cells @ .., ""]
            if cells.len() == WIDTH && cells.iter().all(|cell| cell.chars().count() <= 1) =>
        {
            marks(
                &cells
                    .iter()
                    .map(|cell| if cell.is_empty() { "." } else { cell })
                    .collect::<String>(),
            )
        }
        _ if is_framed && unlabelled.matches(is_bar).count() == 2 => {
            match unlabelled.chars().count() - 2 {
                WIDTH => marks(&unlabelled.replace(' ', ".")),
                _ => marks(unlabelled),
            }
        }
        _ => marks(line)
            .filter(|marks| marks.iter().all(char::is_ascii_digit))
            .or_else(|| marks(unlabelled)),
    };
    marks.filter(|marks| (WIDTH - 2..=WIDTH + 2).contains(&marks.len()))
}

/// `line` without the words that a program prints beside its row.
fn without_aside(line: &str) -> &str {
    let is_aside = |aside: &str| {
        aside
            .trim_start()
            .chars()
            .take_while(char::is_ascii_alphabetic)
            .count()
            > 3
    };
    line.split_once("  ")
        .filter(|(_, aside)| is_aside(aside) && marks(aside).is_none())
        .map_or(line, |(row, _)| row)
}

/// How many cells of `line` are in known marks or, if those are a whole row, how many it has in all.
pub fn known_cells(line: &str) -> usize {
    let symbols = || line.chars().filter(|&symbol| !is_between_cells(symbol));
    let words = || line.split(is_between_cells).filter(|word| !word.is_empty());
    let known = match words().count() {
        WIDTH => words()
            .filter(|word| marks(word).is_some_and(|marks| marks.len() == 1))
            .count(),
        _ => symbols().filter(|&symbol| is_mark(symbol)).count(),
    };
    if known == WIDTH {
        symbols().count()
    } else {
        known
    }
}

fn is_mark(symbol: char) -> bool {
    [EMPTY, FIRST, SECOND, BLUE]
        .iter()
        .any(|set| set.contains(symbol))
}

pub fn is_between_cells(symbol: char) -> bool {
    is_bar(symbol) || " ,;/[](){}\"'".contains(symbol)
}

/// `None` if `text` has anything but marks and what parts them.
fn marks(text: &str) -> Option<Vec<char>> {
    // Programs often write the second side as -1, in a list.
    let text = if text.contains('0') || text.contains(',') {
        text.replace("-1", "2")
    } else {
        text.to_owned()
    };
    // NumPy writes a point after each whole number.
    let is_floats = text.starts_with('[')
        && text.matches('.').count()
            == text.matches(|symbol: char| symbol.is_ascii_digit()).count();
    let kept = text
        .chars()
        .filter(|&symbol| !(is_between_cells(symbol) || is_floats && symbol == '.'));
    kept.map(|character| is_mark(character).then_some(character))
        .collect()
}

fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '║')
}

/// Whether `line` is blank, a rule, a fence, or the columns' numbers or letters.
pub fn is_frame(line: &str) -> bool {
    let is_drawing =
        |c: &char| " +-=_~`|:,;[]".contains(*c) || ('\u{2500}'..='\u{257f}').contains(c);
    let rest: String = line
        .chars()
        .filter(|character| !is_drawing(character))
        .collect();
    matches!(
        rest.to_ascii_lowercase().as_str(),
        "" | "1234567" | "0123456" | "abcdefg"
    )
}
