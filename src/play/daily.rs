use quatre_club::people::Person;
use quatre_page::route::{PuzzlePage, View};

use super::words::play as words;
use crate::{
    platform::page,
    prelude::*,
    state::{calendar, people::current},
};

/// The way to the daily puzzle, with the person's streak.
#[component]
pub fn DailyLink() -> impl IntoView {
    let (today, progress) = (
        calendar::watch_today(),
        memo(|| current(Person::puzzle_progress)),
    );
    let is_solved = move || progress.read().has_day(today.get());
    view! {
        <a
            class="daily-link icon-puzzle"
            href=View::Puzzles(PuzzlePage::Daily).to_string()
            data-solved=flag(is_solved)
        >
            {tracked(move || words::daily(
                progress.read().streak(today.get(), page::now()),
                is_solved(),
            ))}
        </a>
    }
}
