//! Positions drawn with marks: rows of any playable size, or all the cells on one line.

use std::collections::BTreeSet;

use lazy_regex::{regex_captures, regex_is_match, regex_replace_all};

use super::{
    moves::{self, Draft, Fits},
    order::order_moves,
    reading::{ReadError, Reading},
    text::Line,
};
use crate::{Cells, Player, rules::Rules};

const EMPTY: &str = "._-0bB·•□○◯⚪⚫⬜⬛◻◼";
/// The marks of the side that began, unless the counts say otherwise.
const FIRST: &str = "xXrR1🔴🟥❌";
const SECOND: &str = "oOyYjJ2🟡🟨🟠⭕";
/// Blue stands for an empty cell, or for a side that has no other mark.
const BLUE: &str = "🔵🟦";
/// Fewer rows than this are something else.
const FEWEST_ROWS: usize = 3;
/// An empty cell, two sides, and a slip.
const MOST_SYMBOLS: usize = 4;
/// Enough for the highest board, with rules and labels between its rows.
const MOST_LINES: usize = 40;

/// The grid that starts on the first of `lines`, and how many lines it takes. It is one position or one fault.
pub fn read(lines: &[Line], rules: Option<Rules>) -> Option<(usize, Fits)> {
    let texts = lines.iter().map(|line| without_aside(&line.text));
    let texts = texts.take_while(|line| is_frame(line) || is_row(line));
    let mut block = Vec::from_iter(texts.take(MOST_LINES));
    // A blank line ends the grid, unless its rows are all spaced like that.
    if block.iter().skip_while(|line| !is_row(line)).nth(1) != Some(&"") {
        block = Vec::from_iter(block.into_iter().take_while(|line| !line.is_empty()));
    }
    let rows = rows_of(&block);
    let columns = rows
        .get(FEWEST_ROWS - 1)
        .and(rows.get(rows.len() / 2))?
        .len();
    let (marks, size) = (rows.concat(), (columns, rows.len()));
    let board = rules.or(Rules::new(columns, rows.len(), 4, false).ok());
    let board = board.filter(|board| (board.width(), board.height()) == size);
    let is_odd = |row: &Vec<char>| row.len() != columns || !row.iter().copied().all(is_mark);
    let fits = match (rows.iter().position(is_odd), board) {
        (Some(index), _) => Err(ReadError::Row(index + 1)),
        (None, Some(board)) => position(board, &marks, false),
        (None, None) => Err(ReadError::Size(columns, rows.len())),
    };
    // With no empty cell, 1s and 2s are more likely a list of games.
    let may_be_games = rules.is_none() && marks.iter().all(|mark| matches!(mark, '1' | '2'));
    (!may_be_games || fits.is_ok()).then_some((block.len(), fits))
}

/// The cells of each row of `block`, without its frame.
fn rows_of(block: &[&str]) -> Vec<Vec<char>> {
    // Dashes alone are a rule, unless a row with discs has the same look and dashes for cells.
    let look = |line: &str| line.replace(|sign: char| is_mark(sign) || sign.is_numeric(), ".");
    let is_empty_row = |line: &str| match line.chars().find(|sign| ['-', '_'].contains(sign)) {
        Some(dash) => (block.iter())
            .any(|row| !is_frame(row) && row.contains(dash) && look(row) == look(line)),
        None => line.starts_with(['|', '│', '║', '[']),
    };
    let is_kept = |line: &&&str| !is_frame(line) || (is_row(line) && is_empty_row(line));
    let rows = || block.iter().filter(is_kept);
    let has_empty_mark =
        rows().any(|row| symbols(row, false).iter().any(|&cell| EMPTY.contains(cell)));
    let has_blanks =
        !has_empty_mark && rows().any(|row| regex_is_match!(r"  |\| \||\[ \]|^\S*$", row));
    rows().map(|row| symbols(row, has_blanks)).collect()
}

/// Every cell, top row first, or column by column as in the UCI Connect-4 data set.
pub fn on_one_line(line: &str) -> Option<Fits> {
    let (rules, line) = moves::with_rules(line, Rules::CLASSIC).ok()?;
    let cells = line.trim_end_matches(|letter| "winlosdra".contains(letter));
    let has_class = ["win", "loss", "draw"].contains(&&line[cells.len()..]);
    let marks = symbols(if has_class { cells } else { line }, false);
    let is_data_set = line.contains([',', ';']) && marks.iter().all(|&mark| "xob".contains(mark));
    let is_grid = marks.len() == rules.cells() && marks.iter().copied().all(is_mark);
    is_grid.then(|| position(rules, &marks, is_data_set || has_class))
}

fn position(rules: Rules, marks: &[char], is_by_column: bool) -> Fits {
    let (width, height) = (rules.width(), rules.height());
    let place = |index| match is_by_column {
        true => (index / height, index % height),
        false => (index % width, height - 1 - index / width),
    };
    let cells = |set: &str| -> Cells {
        let indices = (0..marks.len()).filter(|&index| set.contains(marks[index]));
        indices.map(place).filter_map(|at| rules.cell(at)).collect()
    };
    let (first, second) = match (cells(FIRST), cells(SECOND)) {
        sides if cells(EMPTY).is_empty() => sides,
        (first, Cells::NONE) => (first, cells(BLUE)),
        (Cells::NONE, second) => (cells(BLUE), second),
        sides => sides,
    };
    let read =
        |colour, discs| order_moves(rules, discs).map(|game| Reading::new(game, Some(colour)));
    let swapped = || read(Player::Yellow, [second, first]);
    // Red begins, but nothing says whether blue does.
    let has_blue_side = !((first | second) & cells(BLUE)).is_empty();
    let readings = match read(Player::Red, [first, second]) {
        Ok(reading) if has_blue_side => [reading].into_iter().chain(swapped()).collect(),
        Ok(reading) => vec![reading],
        Err(_) if second.len() == first.len() + 1 => vec![swapped()?],
        Err(cause) => vec![swapped().or(Err(cause))?],
    };
    Ok(readings.into_iter().map(Draft::Settled).collect())
}

/// Whether `line` could be a row, even with marks that are not known.
fn is_row(line: &str) -> bool {
    [false, true].into_iter().any(|has_blank_cells| {
        let cells = symbols(line, has_blank_cells);
        let count = |test: fn(&char) -> bool| cells.iter().copied().filter(test).count();
        let unknown = count(|&cell| !is_mark(cell));
        let is_drawn = count(|cell| !cell.is_alphanumeric()) > 0;
        let is_odd = is_drawn && count(|cell| matches!(cell, '3'..='9')) <= 1;
        let has_slip = unknown == 1 && cells.contains(&'0') && cells.len() > 5;
        let is_simple = BTreeSet::from_iter(&cells).len() <= MOST_SYMBOLS;
        (4..=11).contains(&cells.len()) && is_simple && (unknown == 0 || is_odd || has_slip)
    })
}

/// What stands for the cells of `line`, less its number. Between bars or brackets, blanks may be empty cells.
fn symbols(line: &str, has_blank_cells: bool) -> Vec<char> {
    let line = line
        .replace(['│', '║'], "|")
        .replace("] [", "|")
        .replace("][", "|");
    let labelled = regex_captures!(
        r"^(?:\d *)?(\|.*\|)(?: +\d)?$|^(?:\d +)?(\D+?)(?: +\d)?$",
        &line
    );
    let line = labelled.map_or(line.clone(), |(_, barred, bare)| [barred, bare].concat());
    let text = match regex_captures!(r"^[|\[](.*)[|\]]$", &line).filter(|_| has_blank_cells) {
        Some((_, inner)) if !inner.contains('|') => inner.replace(' ', "."),
        Some((_, inner)) => (inner.split('|').map(|cell| format!("{:.<1}", cell.trim()))).collect(),
        // Programs often write the second side as -1, and NumPy writes a point after each whole number.
        None if line.starts_with('[') => {
            regex_replace_all!(r"(\d)\.", &line, "$1").replace("-1", "2")
        }
        None if line.contains(['0', ',']) => line.replace("-1", "2"),
        None => line,
    };
    let is_between = |symbol| "| \t,;/[](){}\"'".contains(symbol);
    text.replace(is_between, "").chars().collect()
}

/// `line` without the words that a program prints beside its row.
fn without_aside(line: &str) -> &str {
    let aside = regex_captures!(r"(?i)^(.*?\S)  +[a-z]*[ac-ik-np-qs-w]{2}", line);
    aside.map_or(line.trim(), |(_, row)| row)
}

fn is_mark(symbol: char) -> bool {
    [EMPTY, FIRST, SECOND, BLUE]
        .iter()
        .any(|set| set.contains(symbol))
}

/// Whether `line` is blank, a rule, a fence, or the columns' numbers or letters.
pub fn is_frame(line: &str) -> bool {
    let is_drawing = |symbol| " \t+-=_`|:,;[]".contains(symbol) || ('─'..='╿').contains(&symbol);
    let rest = line.replace(is_drawing, "").to_ascii_lowercase();
    let is_label = |all: &&str| rest.len() >= *Rules::WIDTHS.start() && all.starts_with(&rest);
    rest.is_empty() || ["123456789", "012345678", "abcdefghi"].iter().any(is_label)
}
