//! The analysis board: any game or position, with its variations.

mod board;
mod desk;
mod editor;
mod graph;
mod labels;
mod move_list;
mod picture;
mod sharing;
mod stepper;
mod tools;

use leptos::prelude::*;
use quatre_club::route::{AnalysisPage, View};
use quatre_engine::Game;
use quatre_web::{platform::address, ui::live::live};

use self::{board::AnalysisBoard, desk::Desk};
use crate::{coach::BadGame, i18n::analysis as words};

#[component]
pub fn Analysis() -> impl IntoView {
    // The address names another view for an instant before this one is removed.
    let page = Memo::new(|last: Option<&AnalysisPage>| match address::view() {
        View::Analysis(page) => page,
        _ => last
            .cloned()
            .unwrap_or_else(|| AnalysisPage::of(Game::new())),
    });
    let error = Memo::new(move |_| page.get().moves.0.err());
    live(move || match error.get() {
        Some(error) => view! { <BadGame heading=words::HEADING error /> }.into_any(),
        None => view! { <AnalysisBoard desk=untrack(|| Desk::new(page)) /> }.into_any(),
    })
}
