use super::order::PositionError;
use crate::{
    Cell, Player,
    rules::{AnyGame, BadNotation, BadRules},
};

/// What was found on one line of a text, or from that line on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line, counted from 1.
    pub line: usize,
    /// Its game, or why it has none.
    pub reading: Result<Reading, ReadError>,
}

/// A game that a text gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The game.
    pub game: AnyGame,
    /// If the text is a position, the colour that began, which the game calls Red. The order of the
    /// moves is then one that leads to the position, and not the one played.
    pub first: Option<Player>,
    /// Whether its columns were counted from 0.
    pub is_from_zero: bool,
}

impl Reading {
    pub(super) const fn new(game: AnyGame, first: Option<Player>) -> Self {
        Self {
            game,
            first,
            is_from_zero: false,
        }
    }
}

/// Why a text is not a game. Moves and rows are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It is words, such as a title.
    #[error("not a game")]
    NotAGame,
    /// It looks like a game, but no form accounts for all of it.
    #[error(
        "it is not clear which part is the game; write the moves alone, or in a table with a column `moves`"
    )]
    Unclear,
    /// It fits several forms, with these readings.
    #[error("it could mean {}; write the moves alone, with nothing between them", either(.0))]
    Ambiguous(Vec<Reading>),
    /// It has several games, where one is expected.
    #[error("the line has several games")]
    Several,
    /// It has a column 0, in a file that counts from 1.
    #[error("0 is not a column; if the columns are counted from 0, use --from-zero")]
    Zero,
    /// The move of this number has this digit, which is too high for columns that are counted from 0.
    #[error("move {0}: '{1}' is not a column when they are counted from 0")]
    PastLastColumn(usize, char),
    /// It is a number such as `4.45362E+11`.
    #[error(
        "a spreadsheet has rounded this game, and its last moves are lost; save that column as text"
    )]
    Rounded,
    /// It is a table with no column of moves.
    #[error("the table has no column named `moves` or `coups`")]
    NoColumnOfMoves,
    /// It is a table with several columns that could hold the moves.
    #[error("several columns could hold the moves; rename all but one")]
    SeveralColumns,
    /// It is a row with more or fewer cells than its table's header.
    #[error("the row does not have as many cells as the table's header")]
    RowLength,
    /// It is a link with no moves in it.
    #[error("the link holds no game")]
    LinkWithoutGame,
    /// It is a link whose moves are interrupted.
    #[error("the link is broken in the middle of its moves")]
    BrokenLink,
    /// It is a list of moves, with a fault.
    #[error(transparent)]
    Moves(#[from] BadNotation),
    /// The move of this number lands on this cell, and names this other row.
    #[error("move {0}: a disc in column {column} lands on row {row}, not {2}", column = .1.column(), row = .1.row() + 1)]
    WrongRow(usize, Cell, usize),
    /// The move of this number names the colour that is not to play.
    #[error("move {0}: it is the other colour's turn, since Red begins")]
    WrongColour(usize),
    /// The turn of this number is not in its place, or does not have as many moves as the others.
    #[error("the moves are numbered, but number {0} is missing or does not have its moves")]
    Numbering(usize),
    /// A grid has so many columns and rows, which cannot be played or are not those of its rules.
    #[error("the grid has {1} rows of {0}, which is not a board that can be played here")]
    Size(usize, usize),
    /// The grid's row of this number, from the top, is unlike the others or has marks that are not known.
    #[error(
        "row {0} of the grid, from the top, cannot be read like the others; write each cell as ., x or o"
    )]
    Row(usize),
    /// It is a position that no game leads to.
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl From<BadRules> for ReadError {
    fn from(cause: BadRules) -> Self {
        Self::Moves(cause.into())
    }
}

fn either(readings: &[Reading]) -> String {
    Vec::from_iter(readings.iter().map(|reading| reading.game.to_string())).join(" or ")
}
