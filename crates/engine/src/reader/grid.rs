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
/// Enough for six rows with rules, labels and blank lines between them.
const MOST_LINES: usize = 40;

type Read = Result<Reading, ReadError>;

/// The position that starts on the first of `lines`, and how many lines it takes.
pub fn read(lines: &[String]) -> Option<(usize, Read)> {
    if let Some(reading) = on_one_line(lines.first()?) {
        return Some((1, reading));
    }
    let (mut rows, mut length) = (Vec::new(), 0);
    let lines = &lines[..lines.len().min(MOST_LINES)];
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
    let marks = marks(class.unwrap_or(line)).filter(|marks| marks.len() == CELL_COUNT)?;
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
    let swapped = second.len() == first.len() + 1;
    let game = if swapped {
        order_moves(second, first)
    } else {
        order_moves(first, second)
    }?;
    Ok(Reading::new(game, Form::Position { swapped }))
}

/// The marks of `line`, if it is about as long as a row. A row may have its number at either end.
fn row(line: &str) -> Option<Vec<char>> {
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
        _ if is_framed && unlabelled.matches(is_bar).count() == 2 => marks(unlabelled),
        _ => marks(line)
            .filter(|marks| marks.iter().all(char::is_ascii_digit))
            .or_else(|| marks(unlabelled)),
    };
    marks.filter(|marks| (WIDTH - 2..=WIDTH + 2).contains(&marks.len()))
}

/// `None` if `text` has anything but marks and what parts them.
fn marks(text: &str) -> Option<Vec<char>> {
    let is_mark = |character| {
        [EMPTY, FIRST, SECOND, BLUE]
            .iter()
            .any(|set| set.contains(character))
    };
    // Programs often write the second side as -1, in a list.
    let text = if text.contains('0') || text.contains(',') {
        text.replace("-1", "2")
    } else {
        text.to_owned()
    };
    let kept = text
        .chars()
        .filter(|&character| !is_bar(character) && !" ,;/[](){}\"'".contains(character));
    kept.map(|character| is_mark(character).then_some(character))
        .collect()
}

fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '║')
}

/// Whether `line` is blank, a rule, a fence, or the columns' numbers or letters.
fn is_frame(line: &str) -> bool {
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
