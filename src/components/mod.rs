//! The frame and the play screen, one component per file.

mod app;
mod apprentice_says;
mod controls;
mod difficulty_picker;
mod header;
mod hint;
mod mode_selector;
mod notice;
mod notices;
mod play_screen;
mod score_panel;
mod settings;
mod status_line;
mod study_slot;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

pub use self::app::App;
