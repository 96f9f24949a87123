//! A run of puzzles whose theme is not told.

use quatre_club::{journal::Fact, learning::Weakness, people::Person};
use quatre_engine::puzzles::{self, MixedRun, Puzzle};

use super::{collection::THEMED, words};
use crate::{
    coach::{ExerciseView, Task, scroll_to_top, words::exercise},
    frame::Whose,
    learn::personal,
    platform::{random, storage::StoredText},
    prelude::*,
    state::{
        calendar, journal,
        people::{self, current},
    },
    ui::Button,
};

const RUNS: StoredText = StoredText::of_device("mixed-runs");

fn best_run() -> usize {
    let solved = |fact: &Fact| match *fact {
        Fact::PuzzleRun(solved) => solved,
        _ => 0,
    };
    current(|person| person.facts().map(solved).max().unwrap_or(0))
}

#[component]
pub fn BestRun() -> impl IntoView {
    tracked(|| {
        Some(best_run())
            .filter(|&best| best > 0)
            .map(words::best_run)
            .unwrap_or_default()
    })
}

#[component]
pub fn Mixed() -> impl IntoView {
    let onward = Trigger::new();
    tracked(move || {
        onward.track();
        scroll_to_top();
        journal::is_loaded()
            .then(|| untrack(|| stage(onward)))
            .into_any()
    })
}

/// The next puzzle of the person's run, or its end.
fn stage(onward: Trigger) -> AnyView {
    let run = personal::load(&RUNS).pop().unwrap_or_else(|| MixedRun {
        seed: random::seed(),
        results: Vec::new(),
    });
    let daily = puzzles::daily(&THEMED, calendar::today());
    let weakness = current(Weakness::of).and_then(|weakness| weakness.topic.theme());
    let others = THEMED.iter().filter(|&puzzle| Some(puzzle) != daily);
    if let Some(puzzle) = run.next(others, &current(Person::puzzle_progress), weakness) {
        return ask(puzzle, run, onward);
    }
    personal::save::<MixedRun>(&RUNS, None);
    let solved = run.solved();
    view! {
        <div class="sheet">
            <h2>{words::MIXED.tracked()}</h2>
            <p class="card">{tracked(move || words::run_over(solved))} " " <BestRun /></p>
            <div class="actions">
                <Button
                    class="primary"
                    label=words::NEW_RUN
                    on_press=Callback::new(move |()| onward.notify())
                />
            </div>
        </div>
    }
    .into_any()
}

fn ask(puzzle: &'static Puzzle, run: MixedRun, onward: Trigger) -> AnyView {
    personal::save(&RUNS, [run.clone()]);
    let (task, run) = (Task::Puzzle(puzzle.goal), RwSignal::new(run));
    let exercise = RwSignal::new(task.exercise(puzzle.game.clone()));
    let is_settled = move || {
        run.read()
            .results
            .last()
            .is_some_and(|last| last.0 == puzzle.key())
    };
    // It is stored at once, so that a reload is no second try.
    let settle = move |is_solved: bool| {
        if is_settled() {
            return;
        }
        run.write().results.push((puzzle.key(), is_solved));
        personal::save(&RUNS, [run.get()]);
        if is_solved {
            people::record(Fact::Puzzle(puzzle.key()));
        }
        if run.read().solved() > best_run() {
            people::record(Fact::PuzzleRun(run.read().solved()));
        }
    };
    effect(move || {
        if let Some(is_solved) = exercise.with(|now| now.first_try()) {
            untrack(|| settle(is_solved));
        }
    });
    let go_on = move |()| {
        untrack(|| settle(false));
        onward.notify();
    };
    let button = view! {
        <span class="onward" data-due=flag(move || exercise.read().is_solved())>
            <Button
                label=tracked(move || {
                    if is_settled() { exercise::NEXT } else { exercise::SKIP }.to_string()
                })
                on_press=Callback::new(go_on)
            />
        </span>
    };
    view! {
        <Whose />
        <h2 class="step-heading" data-moves=puzzle.game.to_string()>
            {words::MIXED.tracked()}
        </h2>
        <p class="distance" aria-live="polite">
            {tracked(move || words::run(run.read().solved(), run.read().misses()))}
        </p>
        <ExerciseView task exercise onward=button.into_any() />
    }
    .into_any()
}
