//! What the hint, the review, the analysis board, the course and the puzzles share: the link to
//! the coach, its words, its drawings, and the exercise.

mod arrows;
mod assisted;
mod attempt;
mod bad_game;
mod best_line;
mod drawing;
mod exercise;
mod key;
mod link;
mod outlooks;
mod play_on;
mod speech;
pub mod words;

pub use self::{
    arrows::on_arrows,
    assisted::{is_live, note_help},
    attempt::{Attempt, Challenge, Help, Phase},
    bad_game::BadGame,
    best_line::best_line,
    drawing::{
        draw_danger, draw_hint, draw_line, draw_mistake, draw_plan, draw_tip, draw_tip_in_full,
    },
    exercise::Exercise,
    key::MarksKey,
    link::{Coach, CoachDown, awaited},
    play_on::PlayOn,
    speech::Speech,
};

/// Brings the board, or the top of a new page of the same section, into sight.
pub fn scroll_to_top() {
    leptos::prelude::window().scroll_to_with_x_and_y(0.0, 0.0);
}
