//! The play screen, one component a file.

mod advice;
mod apprentice_says;
mod celebration;
mod chunks;
mod clock;
mod controls;
mod daily;
mod difficulty_picker;
mod earned;
mod ending;
mod feedback;
mod hint;
mod invite;
mod marks;
mod mode_selector;
mod notices;
mod pair_options;
mod players_sheet;
mod presses;
mod rival;
mod rules_picker;
mod score_panel;
mod screen;
mod seat_bar;
mod side_panel;
mod status_line;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod training_wheels;
mod watch_controls;
mod words;

pub use self::{chunks::PLAYERS, screen::PlayScreen};
use crate::state::session;

/// Starts the match. It goes on, and is heard, whichever view is on show.
pub fn start() {
    session::start(feedback::tell);
    clock::run(session::session());
    feedback::prepare_sound();
}
