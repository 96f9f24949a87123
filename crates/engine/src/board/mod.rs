//! The board, the rules and the notation.

pub(crate) mod bits;
mod coordinates;
mod game;
mod notation;
mod player;
mod position;
pub(crate) mod wide;

pub use coordinates::{Cell, Cells, Column};
pub use game::Game;
pub use notation::{MAX_NOTATION_BYTES, NotationError};
pub use player::{Outcome, Player};
pub use position::{IllegalMove, Position};

/// The number of columns.
pub const WIDTH: usize = 7;
/// The number of rows.
pub const HEIGHT: usize = 6;
/// The number of cells, and so the length of the longest game.
pub const CELL_COUNT: usize = WIDTH * HEIGHT;
