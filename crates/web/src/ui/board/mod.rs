//! The board, to play on or as a picture.

mod cells;
mod diagram;
mod gesture;
mod playable;
mod scene;
mod winning_line;

pub use self::{
    cells::Disc,
    diagram::Diagram,
    playable::Board,
    scene::{Marker, Scene},
    winning_line::WinningLine,
};
