//! Games and positions as people write them.
//!
//! The reader knows a short list of forms, each of which must account for all of its text. A text that
//! fits one form is read. One that fits none, or several with different results, is refused with its cause.
//! Each module but `order`, `reading` and `text` is one form.

mod grid;
mod json;
mod line;
mod link;
mod moves;
mod order;
mod reading;
mod sheet;
mod table;
mod text;

pub use self::{
    link::read_address,
    order::{PositionError, order_moves},
    reading::{Entry, ReadError, Reading},
};
use self::{
    moves::{Draft, Fits},
    table::Header,
    text::Line,
};
use crate::{
    NotationError,
    board::MAX_NOTATION_BYTES,
    rules::{AnyGame, BadNotation, Rules},
};

/// Every game in `text`, and every line that is not one, in order. Blank lines are left out.
///
/// The whole text counts its columns from 0 if that is asked for, or if it has a 0 and no column
/// that only counting from 1 allows.
///
/// ```
/// use quatre_engine::reader::read;
///
/// let games = read("4453 -2\nd d e c\n1. d1 d2 2. e1 c1\nhttps://example.org/?pos=4453.", false);
/// assert_eq!(games.len(), 4);
/// for entry in games {
///     assert_eq!(entry.reading?.game.to_string(), "4453");
/// }
/// # Ok::<(), quatre_engine::reader::ReadError>(())
/// ```
pub fn read(text: &str, from_zero: bool) -> Vec<Entry> {
    let lines = json::lines(text).unwrap_or_else(|| text::lines(text));
    let found = forms(&lines);
    let all = found.iter().filter_map(|(_, fits)| fits.as_ref().ok());
    let sure = Vec::from_iter(all.filter(|fits| fits.len() == 1).flatten());
    let has = |test| sure.iter().any(|one| one.has_digit(test));
    let from_zero = from_zero || (has(|digit, _| digit == 0) && !has(|digit, last| digit == last));
    let entry = |(line, fits): (usize, Fits)| Entry {
        line,
        reading: fits.and_then(|fits| moves::settle(&fits, from_zero)),
    };
    found.into_iter().map(entry).collect()
}

/// The game that the lines of `text` make together, if they are all digits. It may have been broken by its length.
pub fn run_together(text: &str) -> Option<AnyGame> {
    let is_broken = text.trim().contains('\n') && !text.contains('-');
    text.parse().ok().filter(|_| is_broken)
}

/// What each line starts, with its number.
fn forms(lines: &[Line]) -> Vec<(usize, Fits)> {
    let (mut found, mut rest) = (Vec::new(), lines);
    while let [Line { number, text }, later @ ..] = rest {
        // Rules on a line of their own are those of a grid or a sheet under them.
        let title = Rules::split(text).filter(|(_, after)| after.is_empty());
        let is_over_moves = title.is_some()
            && later
                .first()
                .is_some_and(|line| text::is_number(&line.text));
        let titled = title.and_then(|(rules, _)| block(later, Some(rules.ok()?)));
        let (length, fits) = if text.len() > MAX_NOTATION_BYTES {
            (1, vec![Err(TOO_LONG)])
        } else if text.trim().is_empty() || (later.is_empty() && is_tally(text, &found)) {
            (1, Vec::new())
        } else if is_under_faults(&found) && text.contains('1') && grid::is_frame(text) {
            // The columns' numbers, under rows that are too odd to be taken for a grid.
            (1, vec![Err(ReadError::Unclear)])
        } else if let Some(header) = Header::over(text, later) {
            let rows = table::rows(later);
            found.extend(rows.first().map(|_| header.games(rows)).unwrap_or_default());
            (rows.len() + 1, Vec::new())
        } else if let Some((length, fits)) = titled {
            (length + 1, vec![fits])
        } else if is_over_moves {
            // The rules may be those of the next line, or an empty board.
            (2, vec![Err(ReadError::Unclear)])
        } else {
            block(rest, None)
                .map_or_else(|| (1, line::read(text, false)), |(n, fits)| (n, vec![fits]))
        };
        found.extend(fits.into_iter().map(|fits| (*number, fits)));
        rest = &rest[length..];
    }
    found
}

/// The form that takes several of `lines`, from the first, and how many.
fn block(lines: &[Line], rules: Option<Rules>) -> Option<(usize, Fits)> {
    sheet::read(lines, rules.unwrap_or_default()).or_else(|| grid::read(lines, rules))
}

fn is_under_faults(found: &[(usize, Fits)]) -> bool {
    (found.last_chunk::<4>()).is_some_and(|rows| rows.iter().all(|(_, fits)| fits.is_err()))
}

/// Whether `line` is the wins, draws and losses that `quatre match --list` prints under its games.
fn is_tally(line: &str, games: &[(usize, Fits)]) -> bool {
    let outcome = |fits: &Fits| {
        moves::settle(fits.as_ref().ok()?, false)
            .ok()?
            .game
            .outcome()
    };
    let counts = Vec::from_iter(line.split(' ').map(|count| count.parse::<u16>()));
    let total: usize = counts.iter().flatten().copied().map(usize::from).sum();
    matches!(counts[..], [Ok(_), Ok(_), Ok(_)])
        && total.max(1) == games.len()
        && games.iter().all(|(_, fits)| outcome(fits).is_some())
}

const TOO_LONG: ReadError = ReadError::Moves(BadNotation::Classic(NotationError::TooLong));

/// Reads a file of games a line at a time, without seeing the lines to come.
///
/// Such files have rules of their own. A blank line is the empty board, and a game with one number
/// after it is always a game and its score.
pub struct LineReader {
    from_zero: bool,
    header: Option<Header>,
}

impl LineReader {
    /// A reader that counts the columns from 0 or from 1.
    pub const fn new(from_zero: bool) -> Self {
        let header = None;
        Self { from_zero, header }
    }

    /// The game on the next line; `None` if that is the header of a table, or a blank line in it.
    pub fn read(&mut self, line: &str) -> Option<Result<Reading, ReadError>> {
        // Files of a million plain games, with or without their scores, need not meet every form.
        let (game, score) = line.split_once(' ').unwrap_or((line, "0"));
        let is_plain =
            game.len() > 2 && text::is_number(game) && line::is_score(score, Rules::CLASSIC);
        if is_plain
            && !self.from_zero
            && self.header.is_none()
            && let Ok(game) = game.parse()
        {
            return Some(Ok(Reading::new(game, None)));
        }
        let lines = [Line::new(1, line)];
        let text = &lines[0].text;
        if let Some(header) = Header::over(text, &[]) {
            self.header = Some(header);
            return None;
        }
        let alone = || block(&lines, None).map(|(_, fits)| vec![fits]);
        let found = match &self.header {
            _ if line.len() > MAX_NOTATION_BYTES => vec![line::cut_short(text).ok_or(TOO_LONG)],
            Some(header) => vec![header.games(&lines).pop()?.1],
            None if text.trim().is_empty() => line::read("-", true),
            None => alone().unwrap_or_else(|| line::read(text, true)),
        };
        let has_zero = |fits: &[Draft]| !self.from_zero && fits.iter().any(Draft::has_zero);
        Some(match &found[..] {
            [Ok(fits)] if has_zero(fits) => Err(ReadError::Zero),
            [Ok(fits)] => moves::settle(fits, self.from_zero),
            [Err(cause)] => Err(cause.clone()),
            _ => Err(ReadError::Several),
        })
    }
}
