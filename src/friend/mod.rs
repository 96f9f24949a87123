//! Live play with a friend elsewhere. It runs the room that the play screen asks for, puts that
//! room's game on the board, and draws the room's controls.

mod arrival;
mod friends;
mod live_room;
mod news;
mod requests;
mod results;
mod rooms;
mod snapshot;
mod socket;
mod views;
mod visit;
mod words;

pub use self::{
    live_room::live_room,
    views::{Friends, RoomControls},
};
