use leptos::prelude::*;
use quatre_club::{
    journal::Fact,
    route::{PuzzlePage, View},
};
use quatre_engine::puzzles::{self, Day, Puzzle, Theme};
use quatre_web::{Live, live, platform::journal, ui::LinkButton};

use super::{ALL, href, next_after, of_theme, progress, puzzle_href, theme_href};
use crate::{
    coach::{Challenge, Exercise},
    i18n::puzzles as words,
};

/// The puzzle of the day. One begun before midnight still counts for its day.
#[component]
pub fn Daily() -> impl IntoView {
    let today = progress::today();
    puzzles::daily(&ALL, today).map(|puzzle| {
        solving(
            puzzle,
            Some(today),
            words::DAILY.live(),
            live(|| href(PuzzlePage::Home)),
        )
    })
}

/// The puzzle at `rank` in its theme, from 0.
#[component]
pub fn Ranked(theme: Theme, rank: usize) -> impl IntoView {
    let (progress, count) = (progress::watch(), of_theme(theme).count());
    of_theme(theme).nth(rank).map(|puzzle| {
        let next = move || {
            next_after(puzzle, &progress.read()).map_or_else(|| theme_href(theme), puzzle_href)
        };
        solving(
            puzzle,
            None,
            live(move || words::heading(rank + 1, count)),
            live(next),
        )
    })
}

fn solving(
    puzzle: &'static Puzzle,
    day: Option<Day>,
    heading: Live<String>,
    next: Live<String>,
) -> AnyView {
    let record = move |()| {
        journal::record(Fact::Puzzle(puzzle.key()));
        day.into_iter().map(Fact::Daily).for_each(journal::record);
    };
    view! {
        <h2>{heading}</h2>
        <Exercise
            start=puzzle.game.clone()
            challenge=Challenge::Puzzle(puzzle.goal)
            on_solved=Callback::new(record)
            next
        >
            <div class="actions">
                <LinkButton
                    class="quiet icon-puzzle"
                    label=words::theme(puzzle.theme)
                    href=live(|| theme_href(puzzle.theme))
                />
                <LinkButton
                    class="quiet icon-review"
                    label=words::ANALYSE
                    href=live(|| View::analysis(puzzle.game.clone()).to_string())
                />
            </div>
        </Exercise>
    }
    .into_any()
}
