//! A room's part of the play screen.

mod controls;
mod friends;
mod invitation;
mod join_panel;
mod next_step;
mod qr_code;
mod remarks;
mod room;

pub use friends::Friends;
pub use room::RoomControls;
