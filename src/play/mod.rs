//! The play screen, one component a file.

mod advice;
mod apprentice_says;
mod awake;
mod celebration;
mod chunks;
mod clock;
mod controls;
mod daily;
mod earned;
mod ending;
mod feedback;
mod help;
mod hint;
mod invite;
mod marks;
mod mode_selector;
mod notices;
mod pair;
mod presses;
mod reasoning;
mod rival;
mod scores;
mod screen;
mod seat_bar;
mod sharing;
mod sheet;
mod side_panel;
mod status_line;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod watch_controls;
mod words;

pub use self::{chunks::PLAYERS, screen::PlayScreen};
use crate::state::session;

/// Starts the match. It goes on, and is heard, whichever view is on show.
pub fn start() {
    session::start(feedback::tell);
    clock::run(session::session());
    awake::keep_awake(session::session());
    feedback::prepare_sound();
}
