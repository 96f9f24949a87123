//! The sheet that chooses who plays. It edits a draft, which only its last button applies.

mod difficulty_picker;
mod form;
mod help_picker;
mod other_ways;
mod pair_options;
mod rules_picker;

#[cfg(all(test, target_arch = "wasm32"))]
pub use self::difficulty_picker::DifficultyPicker;
pub use self::form::Players;
