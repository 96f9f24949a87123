//! A board of any size, to play on or as a picture. It is told all that it shows, and knows no rules.

mod cells;
mod contents;
mod gesture;
mod marker;
mod playable;
mod still;

pub use self::{
    cells::{Disc, MOST_LOOPS},
    contents::{CellLook, ColumnLook, Contents, Line, Size},
    marker::Marker,
    playable::Board,
    still::StillBoard,
};
