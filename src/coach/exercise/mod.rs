//! A position to play out under the coach's eye: a puzzle, a drill, a move to put right, or a game
//! against a rung.

mod judge;
mod machine;
mod task;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;

pub use self::{
    judge::{Judge, Verdict},
    machine::{Exercise, Help, Opponent, Phase},
    task::Task,
    view::{ExerciseView, NextLink},
};
