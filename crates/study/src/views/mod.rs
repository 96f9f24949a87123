//! One module per section of the address.

mod analysis;
pub mod apprentice;
mod help;
mod history;
mod learn;
mod offline_card;
mod puzzles;
mod review;

use leptos::prelude::*;
use quatre_club::route::View;
use quatre_web::{live, platform::address};

/// The view that the address names. This component lives as long as the page: state that must
/// outlast a view is provided here.
#[component]
pub fn Study() -> impl IntoView {
    apprentice::Workshop::provide();
    // A view stays in place, and follows the address itself, for as long as it is the same kind.
    let kind = Memo::new(|_| std::mem::discriminant(&address::view()));
    live(move || {
        kind.get();
        match untrack(address::view) {
            View::Play | View::PlayFrom(_) | View::Resume(_) | View::Room(_) => ().into_any(),
            View::Help => view! { <help::Help /> }.into_any(),
            View::History => view! { <history::History /> }.into_any(),
            View::Review(_) => view! { <review::Review /> }.into_any(),
            View::Analysis(_) => view! {
                <puzzles::BackToPuzzle />
                <analysis::Analysis />
            }
            .into_any(),
            View::Learn(_) => view! { <learn::Learn /> }.into_any(),
            View::Puzzles(_) => view! { <puzzles::Puzzles /> }.into_any(),
            View::Apprentice => view! { <apprentice::Apprentice /> }.into_any(),
        }
    })
}
