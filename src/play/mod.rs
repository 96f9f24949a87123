//! The play screen, one component a file, with the session behind it and the computer opponents.

pub mod opponents;
pub mod session;
pub mod words;

mod advice;
mod apprentice_says;
mod beside;
mod celebration;
mod controls;
mod daily;
mod difficulty_picker;
mod drafting;
mod earned;
mod ending;
mod figures;
mod hint;
mod invite;
mod marks;
mod mode_selector;
mod notices;
mod pair_options;
mod person_picker;
mod players_sheet;
mod presses;
mod rival;
mod rules_picker;
mod score_panel;
mod screen;
mod seat_bar;
mod status_line;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod training_wheels;
mod watch_controls;

pub use self::{
    advice::Advice, apprentice_says::ApprenticeSays, celebration::Celebration, daily::DailyLink,
    drafting::Drafting, person_picker::PersonPicker, players_sheet::Players, rival::Speech,
    screen::PlayScreen, watch_controls::WatchControls,
};
