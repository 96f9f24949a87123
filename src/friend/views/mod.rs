//! A room's part of the play screen.

mod controls;
mod door;
mod friends;
mod invitation;
mod next_step;
mod qr_code;
mod remarks;
mod room;

pub use friends::Friends;
pub use room::RoomControls;
