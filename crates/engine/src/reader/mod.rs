//! Games and positions as people write them: digits, letters, numbered moves, links and grids.
//!
//! The reader never guesses in silence. A [`Reading`] says in which [`Form`] it took the text, and
//! gives the other game that the text could mean. What looks like a game or a grid is read whole, or refused.

mod block;
mod grid;
mod link;
mod moves;
mod numbered;
mod order;
mod reading;
mod rest;
mod text;

pub use self::{
    order::{PositionError, order_moves},
    reading::{Entry, Form, ReadError, Reading},
    text::lines,
};
use crate::{Game, NotationError, board::MAX_NOTATION_BYTES};

/// Every game in `text`, and every line that is not one, in order. Blank lines are left out.
///
/// ```
/// use quatre_engine::reader::read;
///
/// let games = read("4453 -2\nd d e c\n1. d1 d2 2. e1 c1\nhttps://example.org/?pos=4453.");
/// assert_eq!(games.len(), 4);
/// for entry in games {
///     assert_eq!(entry.reading?.game.to_string(), "4453");
/// }
/// # Ok::<(), quatre_engine::reader::ReadError>(())
/// ```
pub fn read(text: &str) -> Vec<Entry> {
    let raw = text::lines(text);
    let lines: Vec<_> = raw.iter().map(|line| text::plain(line)).collect();
    if let Some(reading) = moves::one_per_line(&lines) {
        return vec![Entry { line: 1, reading }];
    }
    let (mut entries, mut index) = (Vec::new(), 0);
    while index < lines.len() {
        let rest = &lines[index..];
        let (length, readings) = if raw[index].len() > MAX_NOTATION_BYTES {
            (1, vec![Err(NotationError::TooLong.into())])
        } else if rest[0].is_empty() {
            (1, Vec::new())
        } else if let Some((length, reading)) = block::read(rest).or_else(|| numbered::read(rest)) {
            (length, vec![reading])
        } else {
            (1, games_in(&rest[0]))
        };
        let line = index + 1;
        entries.extend(readings.into_iter().map(|reading| Entry { line, reading }));
        index += length;
    }
    block::refuse_labels(&mut entries);
    if let (
        Some(whole),
        [
            Entry {
                reading: Ok(first), ..
            },
            _,
            ..,
        ],
    ) = (run_together(&lines), &mut entries[..])
    {
        first.alternative = Some(whole);
    }
    entries
}

/// The game that `lines` make if they are all moves, and it was only their length that broke them.
fn run_together(lines: &[String]) -> Option<Game> {
    let text = lines.join(" ");
    let is_moves = |symbol: char| symbol.is_ascii_digit() || matches!(symbol, ' ' | ',');
    text.trim()
        .chars()
        .all(is_moves)
        .then(|| text.replace([' ', ','], "").parse().ok())?
}

/// The game on one line of a file that has a game per line.
///
/// It differs from [`read`] where such files have always had a rule: a blank line or `-` is the
/// empty board, and a first word of digits is a game whatever words follow it.
///
/// ```
/// use quatre_engine::reader::read_line;
///
/// assert_eq!(read_line("1 2 1 2 1 2 1")?.game.to_string(), "1212121");
/// let pairs = read_line("44 53")?;
/// assert_eq!(pairs.game.to_string(), "44");
/// assert_eq!(pairs.alternative, "4453".parse().ok());
/// # Ok::<(), quatre_engine::reader::ReadError>(())
/// ```
///
/// # Errors
///
/// If the line holds no game, or a game that cannot be.
pub fn read_line(line: &str) -> Result<Reading, ReadError> {
    let plain = text::plain(line);
    let (first, comment) = plain.split_once(' ').unwrap_or((&plain, ""));
    if line.len() > MAX_NOTATION_BYTES {
        // Words after a game do not count, so it does not matter where they end.
        let is_words = comment.starts_with(|first: char| first.is_alphabetic() || first == '#');
        return match first.parse() {
            Ok(game) if is_words => Ok(Reading::new(game, Form::Columns)),
            _ => Err(NotationError::TooLong.into()),
        };
    }
    let lines = std::slice::from_ref(&plain);
    if let Some((_, reading)) = grid::read(lines).or_else(|| numbered::read(lines)) {
        return reading;
    }
    if matches!(first, "" | "-") {
        return Ok(Reading::new(Game::new(), Form::Columns));
    }
    let is_digits = first.bytes().all(|byte| byte.is_ascii_digit());
    let (reading, moves) = match link::read(&plain).into_iter().next() {
        _ if is_digits => (moves::leading(&plain), plain.as_str()),
        Some(link) => (link, ""),
        None => moves::read(&plain),
    };
    let form = if is_digits && first.len() > 1 {
        Form::Columns
    } else {
        Form::AmongWords
    };
    match reading {
        Err(ReadError::NotAGame) => Ok(rest::warn_of(&plain, Reading::new(first.parse()?, form))),
        reading => Ok(rest::warn_of(moves, reading?)),
    }
}

/// What one line holds: at least one game or error, and several only if it has several links.
fn games_in(line: &str) -> Vec<Result<Reading, ReadError>> {
    let links = link::read(line);
    if !links.is_empty() {
        return links;
    }
    let (reading, moves) = moves::read(line);
    let numbered_fault = numbered::fault(line);
    // A label or a rank may be a slip in the first moves.
    let label = &line[..line.len() - moves.len()];
    let is_doubtful = !moves.is_empty()
        && label
            .chars()
            .filter(|symbol| symbol.is_alphanumeric())
            .all(|symbol| matches!(symbol, '0'..='7' | 'a'..='g' | 'A'..='G'))
        && label.contains([':', '=']);
    let reading = numbered_fault
        .map_or(reading, Err)
        .and_then(|reading| rest::account_for(moves, reading));
    vec![if is_doubtful {
        reading.map(rest::mark_as_partial)
    } else {
        reading
    }]
}
