//! What the hint, the review, the analysis board, the course and the puzzles share: the link to
//! the coach, its words, its drawings, and the exercise.

mod arrows;
mod assisted;
mod bad_game;
mod best_line;
mod board;
mod drawing;
mod exercise;
mod key;
mod link;
mod play_on;
mod speech;
mod timeline;
pub mod words;

pub use self::{
    arrows::on_arrows,
    assisted::{is_live, note_help},
    bad_game::BadGame,
    best_line::best_line,
    board::CoachBoard,
    drawing::{draw_hint, draw_hint_in_full, draw_line, draw_mistake},
    exercise::{Exercise, ExerciseView, Judge, NextLink, Phase, Task, Verdict},
    key::MarksKey,
    link::{Coach, CoachDown, awaited},
    play_on::PlayOn,
    speech::Speech,
};

/// Brings the board, or the top of a new page of the same section, into sight.
pub fn scroll_to_top() {
    leptos::prelude::window().scroll_to_with_x_and_y(0.0, 0.0);
}
