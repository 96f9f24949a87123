//! Live play with a friend elsewhere. It runs the room that the play screen asks for, puts that
//! room's game on the board, and draws the room's controls.

mod arrival;
mod line;
mod news;
mod rooms;
mod shown;
mod socket;
mod views;
mod visit;
mod words;

pub use self::{
    line::line,
    views::{Friends, RoomControls},
};
