//! Puzzles: `#/puzzles`, `#/puzzles/daily`, `#/puzzles/<theme>` and `#/puzzles/<theme>/<moves>`.

mod home;
pub mod progress;
mod shelf;
mod solving;

use std::sync::LazyLock;

use leptos::prelude::*;
use quatre_engine::puzzles::{self, Progress, Puzzle, Theme};
use quatre_web::{live, route};

use crate::coach::scroll_to_top;

const HOME: &str = "#/puzzles";
const DAILY: &str = "daily";

static ALL: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| puzzles::read(puzzles::COLLECTION).expect("the puzzle file is tested"));

fn of_theme(theme: Theme) -> impl Iterator<Item = &'static Puzzle> + Clone {
    ALL.iter().filter(move |puzzle| puzzle.theme == theme)
}

fn theme_href(theme: Theme) -> String {
    format!("{HOME}/{}", theme.name())
}

fn puzzle_href(puzzle: &Puzzle) -> String {
    format!("{}/{}", theme_href(puzzle.theme), puzzle.game)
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
    let address = Memo::new(|_| (route::segment(1), route::segment(2)));
    live(move || {
        let (name, moves) = address.get();
        scroll_to_top();
        if name == DAILY {
            return view! { <solving::Daily /> }.into_any();
        }
        let Some(theme) = Theme::named(&name) else {
            return view! { <home::Home /> }.into_any();
        };
        // A link to a puzzle that has left the collection still leads to its theme.
        match of_theme(theme).position(|puzzle| puzzle.game.to_string() == moves) {
            Some(rank) => view! { <solving::Ranked theme rank /> }.into_any(),
            None => view! { <shelf::Shelf theme /> }.into_any(),
        }
    })
}
