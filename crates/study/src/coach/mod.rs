//! What the review and the puzzles share: the link to the coach, its drawings, and the exercise.

mod attempt;
mod drawing;
mod exercise;
mod link;
mod play_on;

pub use self::{
    attempt::{Attempt, Challenge, Help, Phase},
    drawing::draw_lesson,
    exercise::Exercise,
    link::{Coach, CoachDown},
    play_on::PlayOn,
};

/// Brings the board, or the top of a new page of the same section, into sight.
pub fn scroll_to_top() {
    leptos::prelude::window().scroll_to_with_x_and_y(0.0, 0.0);
}
