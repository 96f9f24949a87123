//! The analysis board: any game or position, with its variations.

mod board;
mod editor;
mod graph;
mod kept;
mod labels;
mod move_list;
mod offer;
mod paste;
mod pasted;
mod picture;
mod recent;
mod sharing;
mod state;
mod stepper;
mod tools;
mod words;

use quatre_engine::Game;
use quatre_page::route::{AnalysisPage, View};

use self::{board::AnalysisBoard, state::AnalysisState, words::board as texts};
use crate::{coach::BadGame, prelude::*, state::address};

/// The field that takes a link.
pub fn paste_form() -> AnyView {
    view! { <paste::PasteForm expects_link=true /> }.into_any()
}

#[component]
pub fn Analysis() -> impl IntoView {
    let blank = AnalysisPage::of(Game::new());
    let came_empty_handed = untrack(address::view) == View::Analysis(blank);
    if let View::Analysis(page) = untrack(address::view)
        && page.moves.0.is_ok()
    {
        let latest = kept::own().next().filter(|_| came_empty_handed);
        address::replace(View::Analysis(
            latest.unwrap_or_else(|| kept::take_up(page)),
        ));
    }
    // The address names another view for an instant before this one is removed.
    let page = memo_from_last(|last: Option<&AnalysisPage>| match address::view() {
        View::Analysis(page) => page,
        _ => last
            .cloned()
            .unwrap_or_else(|| AnalysisPage::of(Game::new())),
    });
    let error = memo(move || page.get().moves.0.err());
    tracked(move || {
        match error.get() {
        Some(error) => view! { <BadGame heading=texts::HEADING error /> }.into_any(),
        None => view! { <AnalysisBoard analysis=untrack(|| AnalysisState::new(page)) came_empty_handed /> }
            .into_any(),
    }
    })
}
