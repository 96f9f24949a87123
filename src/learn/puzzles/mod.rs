//! Puzzles: `#/puzzles`, `#/puzzles/daily`, `#/puzzles/<theme>` and `#/puzzles/<theme>/<moves>`.

mod collection;
mod home;
mod progress;
mod solving;
mod theme;
mod way_back;
mod words;

use quatre_club::journal::Fact;
use quatre_engine::puzzles::Day;
use quatre_page::route::{PuzzlePage, View};

use self::collection::of_theme;
use crate::{
    coach::scroll_to_top,
    prelude::*,
    state::{address, people::current},
};

pub use self::way_back::BackToPuzzle;

/// Whether solving the puzzle of `day` would still count. A view that asks follows the answer.
pub fn is_daily_open(day: Day) -> bool {
    let is_solved = current(|person| person.has(&Fact::Daily(day)));
    !is_solved && collection::daily(day).is_some_and(|puzzle| !progress::was_seen(puzzle, day))
}

#[component]
pub fn Puzzles() -> impl IntoView {
    let page = memo(|| match address::view() {
        View::Puzzles(page) => page,
        _ => PuzzlePage::Home,
    });
    tracked(move || {
        scroll_to_top();
        match page.get() {
            PuzzlePage::Home => view! { <home::Home /> }.into_any(),
            PuzzlePage::Daily => view! { <solving::Daily /> }.into_any(),
            PuzzlePage::Theme(topic) => view! { <theme::Theme topic /> }.into_any(),
            // A link to a puzzle that has left the collection still leads to its theme.
            PuzzlePage::Puzzle(topic, game) => {
                match of_theme(topic).position(|puzzle| puzzle.game == game) {
                    Some(rank) => view! { <solving::Ranked topic rank /> }.into_any(),
                    None => view! { <theme::Theme topic /> }.into_any(),
                }
            }
        }
    })
}
