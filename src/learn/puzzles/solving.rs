use quatre_club::journal::Fact;
use quatre_engine::{Player, puzzles::Day};
use quatre_page::route::{AnalysisPage, PuzzlePage, View};

use super::{
    collection::{self, Puzzle, href, next_after, of_theme, puzzle_href, theme_href},
    progress, way_back, words,
};
use crate::{
    coach::{ExerciseView, NextLink, words::exercise},
    frame::Whose,
    i18n::common,
    platform::page,
    prelude::*,
    state::{address, calendar, people},
    ui::{Button, Confirm, LinkButton, announcer::announce_too},
};

/// After this long without a press, nobody is in the middle of the puzzle.
const IDLE_MS: u64 = 5 * 60 * 1000;

/// The puzzle of the day. One under way at midnight stays, and still counts for its day.
#[component]
pub fn Daily() -> impl IntoView {
    let last_press = StoredValue::new(0);
    let listeners = ["pointerdown", "keydown"].map(|kind| {
        window_event_listener_untyped(kind, move |_| last_press.set_value(page::now()))
    });
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let day =
        calendar::watch_today_when(move || page::now().abs_diff(last_press.get_value()) > IDLE_MS);
    tracked(move || {
        let (day, home) = (day.get(), tracked(|| href(PuzzlePage::Home)));
        let view = collection::daily(day).map(|puzzle| {
            untrack(|| solving(puzzle, Some(day), common::DAILY_PUZZLE.tracked(), home))
        });
        view.into_any()
    })
}

/// A puzzle, as one of its lesson's.
#[component]
pub fn Ranked(puzzle: &'static Puzzle) -> impl IntoView {
    let (progress, all) = (progress::watch(), of_theme(puzzle.topic));
    let (rank, count) = (all.clone().position(|other| other == puzzle), all.count());
    let next = move || {
        next_after(puzzle, &progress.read()).map_or_else(|| theme_href(puzzle.topic), puzzle_href)
    };
    solving(
        puzzle,
        None,
        tracked(move || words::heading(rank, count)),
        tracked(next),
    )
}

/// `daily` is the day whose puzzle it is, if it is asked as such.
fn solving(
    puzzle: &'static Puzzle,
    daily: Option<Day>,
    heading: Tracked<String>,
    next: Tracked<String>,
) -> AnyView {
    let (progress, today) = (progress::watch(), calendar::watch_today());
    let is_solved = memo(move || match daily {
        Some(day) => progress.read().has_day(day),
        None => puzzle.is_solved(&progress.read()),
    });
    let was_seen = move |today: Day| {
        [daily.unwrap_or(today), today]
            .into_iter()
            .any(|day| progress::was_seen(puzzle, day))
    };
    let is_void = memo(move || !is_solved.get() && was_seen(today.get()));
    let is_due_as_daily = move |today: Day| {
        collection::daily(today) == Some(puzzle) && !progress.read().has_day(today)
    };
    let counts =
        memo(move || (!is_solved.get() || is_due_as_daily(today.get())) && !was_seen(today.get()));
    let record = move || {
        let today = calendar::today();
        if untrack(|| was_seen(today)) {
            return;
        }
        people::record(Fact::Puzzle(puzzle.key()));
        // The puzzle of the day counts as such from its theme's list too.
        let day = daily.or((collection::daily(today) == Some(puzzle)).then_some(today));
        day.into_iter().map(Fact::Daily).for_each(people::record);
    };
    let task = puzzle.task;
    let exercise = RwSignal::new(task.exercise(puzzle.game.clone()));
    let state = memo(move || exercise.with(|now| (now.saw_an_answer, now.is_solved())));
    effect(move || match state.get() {
        (true, false) => untrack(|| progress::see_answer(puzzle)),
        (false, true) => untrack(record),
        _ => {}
    });
    effect(move || {
        if is_void.get() {
            untrack(|| announce_too(words::ANSWER_SEEN.get()));
        }
    });

    let is_warning = RwSignal::new(false);
    let analyse = move || {
        progress::see_answer(puzzle);
        way_back::remember(&untrack(address::view));
        address::go(&View::Analysis(AnalysisPage::of_position(
            (&puzzle.game).into(),
            Player::Red,
        )));
    };
    // A link could be opened in another tab, past the warning.
    let ask_to_analyse = Callback::new(move |()| match counts.get_untracked() {
        true => is_warning.set(true),
        false => analyse(),
    });
    // The theme of the daily puzzle would be half its answer.
    let theme = move || {
        let is_told = daily.is_none() || is_solved.get();
        is_told
            .then(|| {
                view! {
                    <LinkButton
                        class="quiet icon-puzzle"
                        label=words::theme(puzzle.topic)
                        href=tracked(|| theme_href(puzzle.topic))
                    />
                }
            })
            .into_any()
    };
    view! {
        <Whose />
        <h2 class="step-heading" data-moves=puzzle.game.to_string()>
            {heading}
        </h2>
        <ExerciseView
            task
            exercise
            counts
            onward=view! { <NextLink exercise href=next /> }.into_any()
        >
            <p class="aside" hidden=tracked(move || !is_void.get())>
                {words::ANSWER_SEEN.tracked()}
            </p>
            <div class="actions">
                <Button class="quiet icon-review" label=words::ANALYSE on_press=ask_to_analyse />
                {tracked(theme)}
            </div>
            <Confirm
                open=is_warning
                title=words::ANALYSIS_SHOWS_IT
                detail=exercise::WILL_NOT_COUNT
                yes=words::ANALYSE
                on_confirm=Callback::new(move |()| analyse())
            />
        </ExerciseView>
    }
    .into_any()
}
