//! The analysis board: any game or position, with its variations.

mod board;
mod desk;
mod editor;
mod graph;
mod labels;
mod move_list;
mod paste;
mod picture;
mod sharing;
mod stepper;
mod tools;
mod words;

pub use self::paste::PasteForm;

use quatre_club::route::{AnalysisPage, View};
use quatre_engine::Game;

use self::{board::AnalysisBoard, desk::Desk, words::board as texts};
use crate::{coach::BadGame, prelude::*, state::address};

#[component]
pub fn Analysis() -> impl IntoView {
    // The address names another view for an instant before this one is removed.
    let page = memo_from_last(|last: Option<&AnalysisPage>| match address::view() {
        View::Analysis(page) => page,
        _ => last
            .cloned()
            .unwrap_or_else(|| AnalysisPage::of(Game::new())),
    });
    let error = memo(move || page.get().moves.0.err());
    tracked(move || match error.get() {
        Some(error) => view! { <BadGame heading=texts::HEADING error /> }.into_any(),
        None => view! { <AnalysisBoard desk=untrack(|| Desk::new(page)) /> }.into_any(),
    })
}
