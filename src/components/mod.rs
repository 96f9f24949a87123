//! The frame and the play screen, one component per file.

mod app;
mod apprentice_says;
mod around_board;
mod controls;
mod difficulty_picker;
mod ending;
mod header;
mod hint;
mod invite;
mod later;
mod mode_selector;
mod more_sheet;
mod notice;
mod notices;
mod pair_options;
mod play_screen;
mod players_sheet;
mod score_panel;
mod seat_bar;
mod second_half;
mod status_line;
mod study_slot;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod training_wheels;
mod watch_controls;
mod way_up;

pub use self::app::App;
