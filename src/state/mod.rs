//! What every feature shares, as signals in the page's context: the address, the settings, the
//! journal, the stored games and the room. A view or effect that reads any of it follows it.

pub mod address;
pub mod calendar;
pub mod journal;
pub mod room;
pub mod rounds;

use quatre_club::Settings;

use crate::{platform::storage, prelude::*};

/// The player's settings.
pub fn settings() -> Settings {
    lasting(storage::watch::<Settings>).get()
}
