//! The puzzle file: a header, then one puzzle a line, such as `4455 open-two win 2`.

use super::{Goal, Puzzle, Theme};
use crate::Game;

const HEADER: &str = "quatre-puzzles 1";

/// The largest file read: room for some 15,000 puzzles.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Why a text is not a puzzle file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// The text is over [`MAX_FILE_BYTES`].
    #[error("too long for a puzzle file (over {MAX_FILE_BYTES} bytes)")]
    TooLong,
    /// It is another kind of file, or another version.
    #[error("the first line is not '{HEADER}'")]
    Header,
    /// The line with this number, from 1, is not a puzzle.
    #[error("line {0}: {1}")]
    Line(usize, &'static str),
}

/// The puzzles in `text`.
///
/// # Errors
///
/// At the first thing that is not as [`write()`] puts it.
pub fn read(text: &str) -> Result<Vec<Puzzle>, FileError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLong);
    }
    let mut lines = text.lines();
    if lines.next() != Some(HEADER) {
        return Err(FileError::Header);
    }
    lines
        .zip(2..)
        .map(|(line, number)| read_line(line).map_err(|cause| FileError::Line(number, cause)))
        .collect()
}

fn read_line(line: &str) -> Result<Puzzle, &'static str> {
    let [game, theme, goal, moves] = line.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected a game, a theme, a goal and a number of moves");
    };
    let game = game.parse().ok();
    Ok(Puzzle {
        game: game
            .filter(|game: &Game| game.outcome().is_none())
            .ok_or("not a game in progress")?,
        theme: Theme::named(theme).ok_or("unknown theme")?,
        goal: match (goal, moves.parse()) {
            ("win", Ok(moves @ 1..=21)) => Goal::Win(moves),
            ("defend", Ok(moves @ 1..=21)) => Goal::Defend(moves),
            _ => return Err("the goal is 'win' or 'defend', then a number from 1 to 21"),
        },
    })
}

/// `puzzles` as a file.
pub fn write(puzzles: &[Puzzle]) -> String {
    let lines = puzzles.iter().map(|Puzzle { game, theme, goal }| {
        let (goal, moves) = match goal {
            Goal::Win(moves) => ("win", moves),
            Goal::Defend(moves) => ("defend", moves),
        };
        format!("{game} {} {goal} {moves}\n", theme.name())
    });
    format!("{HEADER}\n{}", lines.collect::<String>())
}
