//! Puzzles: `#/puzzles`, `#/puzzles/daily`, `#/puzzles/mixed`, `#/puzzles/<theme>` and `#/puzzles/<theme>/<moves>`.

mod collection;
mod home;
mod mixed;
mod progress;
mod solving;
mod theme;
mod way_back;
mod words;

use quatre_club::people::Person;
use quatre_engine::{course::Topic, puzzles::Goal};
use quatre_page::route::{PuzzlePage, View};

use self::collection::{of_theme, puzzle_href, theme_href};
use crate::{
    coach::scroll_to_top,
    prelude::*,
    state::{address, people::current},
};

pub use self::way_back::BackToPuzzle;

/// How many of the puzzles of the lesson on `topic` are solved, and how many it has. A view that asks follows the answer.
pub fn score(topic: Topic) -> (usize, usize) {
    let progress = current(Person::puzzle_progress);
    let solved = of_theme(topic).filter(|puzzle| puzzle.is_solved(&progress));
    (solved.count(), of_theme(topic).count())
}

/// The address of the next puzzle on `topic`: a defence, while there is one to solve. A view that asks follows the answer.
pub fn drill_href(topic: Topic) -> String {
    let progress = current(Person::puzzle_progress);
    let open = of_theme(topic).filter(|puzzle| !puzzle.is_solved(&progress));
    let open = open.min_by_key(|puzzle| !matches!(puzzle.task.goal(), Some(Goal::Defend(_))));
    open.map_or_else(|| theme_href(topic), puzzle_href)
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
            PuzzlePage::Mixed => view! { <mixed::Mixed /> }.into_any(),
            PuzzlePage::Theme(topic) => view! { <theme::Theme topic /> }.into_any(),
            // A link to a puzzle that has left the collection still leads to its theme.
            PuzzlePage::Puzzle(topic, game) => match collection::find(&game) {
                Some(puzzle) => view! { <solving::Ranked puzzle /> }.into_any(),
                None => view! { <theme::Theme topic /> }.into_any(),
            },
        }
    })
}
