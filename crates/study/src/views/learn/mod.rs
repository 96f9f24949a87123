//! `#/learn`: the course, the player's own mistakes, the openings, and what to do next.

mod climb;
mod home;
mod learner;
mod lesson;
mod mistakes;
mod next_step;
mod openings;
mod sparring;

use leptos::prelude::*;
use quatre_club::route::{LearnPage, View};
use quatre_web::{live, platform::address};

use self::learner::Learner;
use crate::coach::scroll_to_top;

#[component]
pub fn Learn() -> impl IntoView {
    let page = Memo::new(|last: Option<&LearnPage>| match address::view() {
        View::Learn(page) => page,
        _ => last.copied().unwrap_or(LearnPage::Home),
    });
    let learner = Learner::watch();
    // The mistakes' page keeps its list from one step to the next.
    let step = Signal::derive(move || match page.get() {
        LearnPage::Mistakes(step) => step,
        _ => 0,
    });
    let shown = Memo::new(move |_| match page.get() {
        LearnPage::Mistakes(_) => LearnPage::Mistakes(0),
        page => page,
    });
    live(move || {
        scroll_to_top();
        match shown.get() {
            LearnPage::Home => view! { <home::Home learner /> }.into_any(),
            LearnPage::Lesson(topic, step) => {
                view! { <lesson::LessonStep learner topic step /> }.into_any()
            }
            LearnPage::Mistakes(_) => view! { <mistakes::Mistakes learner step /> }.into_any(),
            LearnPage::Openings(side) => view! { <openings::Openings learner side /> }.into_any(),
        }
    })
}
