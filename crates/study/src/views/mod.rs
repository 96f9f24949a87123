//! One module per section of the address.

pub mod apprentice;
mod help;
mod history;
pub mod puzzles;
mod review;

use leptos::prelude::*;
use quatre_web::{
    live,
    route::{self, Section},
};

/// The view that the address names. This component lives as long as the page: state that must
/// outlast a view is provided here.
#[component]
pub fn Study() -> impl IntoView {
    apprentice::Workshop::provide();
    let section = Memo::new(|_| route::section());
    live(move || match section.get() {
        Section::Play => ().into_any(),
        Section::Help => view! { <help::Help /> }.into_any(),
        Section::History => view! { <history::History /> }.into_any(),
        Section::Review => view! { <review::Review /> }.into_any(),
        Section::Puzzles => view! { <puzzles::Puzzles /> }.into_any(),
        Section::Apprentice => view! { <apprentice::Apprentice /> }.into_any(),
    })
}
