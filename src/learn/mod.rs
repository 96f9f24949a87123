//! `#/learn`: the path to beating Hard, its lessons, puzzles and practice, and the positions to go over.

mod bookmark;
mod learner;
mod lesson;
mod path;
mod personal;
mod placement;
mod playout;
mod practice;
mod puzzles;
mod queue;
mod words;

use quatre_engine::ladder::Rung;
use quatre_page::route::{LearnPage, View};

pub use self::puzzles::{BackToPuzzle, Puzzles};
use crate::{
    coach::scroll_to_top,
    i18n::common,
    prelude::*,
    state::{address, journal},
};

#[component]
pub fn Learn() -> impl IntoView {
    let page = memo_from_last(|last: Option<&LearnPage>| match address::view() {
        View::Learn(page) => page,
        _ => last.copied().unwrap_or(LearnPage::Home),
    });
    tracked(move || {
        scroll_to_top();
        match page.get() {
            _ if !journal::is_loaded() => {
                view! { <p class="loading">{common::LOADING.tracked()}</p> }.into_any()
            }
            LearnPage::Home => view! { <path::Home /> }.into_any(),
            LearnPage::Lesson(topic, step) => {
                view! { <lesson::LessonStep topic step /> }.into_any()
            }
            LearnPage::Mistakes(step) => view! { <queue::GoOver step /> }.into_any(),
            LearnPage::Practice(side, rung) => practice::practice(side, rung, None),
            LearnPage::Start(start) => practice::practice(start.side(), Rung::HARD, Some(start)),
            LearnPage::Placement => view! { <placement::Placement /> }.into_any(),
        }
    })
}
