use super::order::PositionError;
use crate::{Column, Game, HEIGHT, NotationError, WIDTH};

/// What was found on one line of a text, or from that line on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line, counted from 1.
    pub line: usize,
    /// Its game, or why it has none.
    pub reading: Result<Reading, ReadError>,
}

/// A game, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The game that the text most likely means.
    pub game: Game,
    /// How the text was taken.
    pub form: Form,
    /// Another game that the text could mean: `4453` for `44 53`.
    pub alternative: Option<Game>,
}

impl Reading {
    pub(super) const fn new(game: Game, form: Form) -> Self {
        Self {
            game,
            form,
            alternative: None,
        }
    }
}

/// How a text was taken. For any form but the first, the writer may need to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As columns from 1 to 7, or from a to g.
    Columns,
    /// As columns from 0 to 6, since it has a 0.
    FromZero,
    /// As one game with a move on each line.
    OnePerLine,
    /// As a game beside words or figures, which were ignored.
    AmongWords,
    /// As a position. The order of the moves is one that leads to it, not the one played.
    Position {
        /// Whether the other colour had more discs, so that it began and is now Red.
        swapped: bool,
    },
}

/// Why a text is not a game. Moves and rows are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It is words, or anything else that no notation fits.
    #[error("not a game")]
    NotAGame,
    /// It is a link with no moves in it.
    #[error("the link holds no game")]
    LinkWithoutGame,
    /// It is a list of moves, with a fault.
    #[error(transparent)]
    Moves(#[from] NotationError),
    /// A move names a row that its disc does not land on.
    #[error("move {number}: a disc in column {column} lands on row {lands}, not {written}")]
    WrongRow {
        /// The move at fault.
        number: usize,
        /// Its column.
        column: Column,
        /// The row that it names.
        written: usize,
        /// The row where its disc lands.
        lands: usize,
    },
    /// The numbers of the moves skip or repeat one.
    #[error("the moves are numbered, but number {expected} does not come next")]
    Numbering {
        /// The number that was due.
        expected: usize,
    },
    /// A grid has this many rows.
    #[error("the grid has {0} rows, not {HEIGHT}")]
    Rows(usize),
    /// A grid's row is too long or too short, or has marks that are not known.
    #[error(
        "row {row} of the grid, from the top, has {cells} cells that can be read, not {WIDTH}; write each as ., x or o"
    )]
    RowWidth {
        /// The row at fault, from the top.
        row: usize,
        /// How many cells it has.
        cells: usize,
    },
    /// It is a position that no game leads to.
    #[error(transparent)]
    Position(#[from] PositionError),
}
