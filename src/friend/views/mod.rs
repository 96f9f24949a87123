//! A room's part of the play screen.

mod controls;
mod invitation;
mod next_step;
mod qr_code;
mod remarks;
mod room;

pub use room::RoomControls;
