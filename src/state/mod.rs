//! What every feature shares, as signals in the page's context: the address, the settings, the
//! journal, the people, the match and the room. A view or effect that reads any of it follows it.

pub mod address;
pub mod apprentice;
pub mod calendar;
pub mod drafting;
pub mod figures;
pub mod journal;
pub mod language;
pub mod opponents;
pub mod other_copies;
pub mod people;
pub mod reviewed;
pub mod room;
pub mod rounds;
pub mod seating;
pub mod session;
pub mod solver;

use quatre_page::Settings;

use crate::{platform::storage, prelude::*};

/// The player's settings.
pub fn settings() -> Settings {
    lasting(storage::watch::<Settings>).get()
}
