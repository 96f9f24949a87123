//! Puzzles: `#/puzzles`, `#/puzzles/daily`, `#/puzzles/<theme>` and `#/puzzles/<theme>/<moves>`.

mod home;
pub mod progress;
mod shelf;
mod solving;

use std::sync::LazyLock;

use leptos::prelude::*;
use quatre_club::route::{PuzzlePage, View};
use quatre_engine::puzzles::{self, Progress, Puzzle, Theme};
use quatre_web::{live, platform::address};

use crate::coach::scroll_to_top;

static ALL: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| puzzles::read(puzzles::COLLECTION).expect("the puzzle file is tested"));

fn of_theme(theme: Theme) -> impl Iterator<Item = &'static Puzzle> + Clone {
    ALL.iter().filter(move |puzzle| puzzle.theme == theme)
}

fn href(page: PuzzlePage) -> String {
    View::Puzzles(page).to_string()
}

fn theme_href(theme: Theme) -> String {
    href(PuzzlePage::Shelf(theme))
}

fn puzzle_href(puzzle: &Puzzle) -> String {
    href(PuzzlePage::Puzzle(puzzle.theme, puzzle.game.clone()))
}

/// The next puzzle of its theme still to solve, going round to the start.
fn next_after(puzzle: &Puzzle, progress: &Progress) -> Option<&'static Puzzle> {
    let all = of_theme(puzzle.theme);
    let later = all.clone().skip_while(|other| *other != puzzle).skip(1);
    later
        .chain(all.take_while(|other| *other != puzzle))
        .find(|other| !progress.has_solved(other))
}

#[component]
pub fn Puzzles() -> impl IntoView {
    let page = Memo::new(|_| match address::view() {
        View::Puzzles(page) => page,
        _ => PuzzlePage::Home,
    });
    live(move || {
        scroll_to_top();
        match page.get() {
            PuzzlePage::Home => view! { <home::Home /> }.into_any(),
            PuzzlePage::Daily => view! { <solving::Daily /> }.into_any(),
            PuzzlePage::Shelf(theme) => view! { <shelf::Shelf theme /> }.into_any(),
            // A link to a puzzle that has left the collection still leads to its theme.
            PuzzlePage::Puzzle(theme, game) => {
                match of_theme(theme).position(|puzzle| puzzle.game == game) {
                    Some(rank) => view! { <solving::Ranked theme rank /> }.into_any(),
                    None => view! { <shelf::Shelf theme /> }.into_any(),
                }
            }
        }
    })
}
