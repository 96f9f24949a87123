//! `#/learn`: the course, the player's own mistakes, practice games, and what to do next.

mod bookmark;
mod climb;
mod home;
mod learner;
mod lesson;
mod mistakes;
mod next_step;
mod playout;
mod practice;
mod puzzles;
mod under_way;
mod words;

use quatre_page::route::{LearnPage, View};

use self::learner::Learner;
pub use self::puzzles::{BackToPuzzle, Puzzles};
use crate::{coach::scroll_to_top, prelude::*, state::address};

#[component]
pub fn Learn() -> impl IntoView {
    let page = memo_from_last(|last: Option<&LearnPage>| match address::view() {
        View::Learn(page) => page,
        _ => last.copied().unwrap_or(LearnPage::Home),
    });
    let learner = Learner::watch();
    tracked(move || {
        scroll_to_top();
        match page.get() {
            LearnPage::Home => view! { <home::Home learner /> }.into_any(),
            LearnPage::Lesson(topic, step) => {
                view! { <lesson::LessonStep learner topic step /> }.into_any()
            }
            LearnPage::Mistakes(step) => view! { <mistakes::Mistakes learner step /> }.into_any(),
            LearnPage::Practice(side, rung) => {
                view! { <practice::PracticeGame learner side rung /> }.into_any()
            }
        }
    })
}
