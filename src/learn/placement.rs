//! A few positions, from easy to hard, that let a strong player skip ahead.

use quatre_club::journal::Fact;
use quatre_engine::course::{Drill, Topic};
use quatre_page::route::LearnPage;

use super::{
    personal,
    words::{pages, path as words},
};
use crate::{
    coach::{ExerciseView, Task, words::exercise},
    frame::Whose,
    platform::storage::StoredText,
    prelude::*,
    state::people,
    ui::{Button, LinkButton},
};

/// How many questions were answered rightly, and whether one was missed.
type Answers = (usize, bool);

const UNDER_WAY: StoredText = StoredText::of_device("placements");

#[component]
pub fn Placement() -> impl IntoView {
    let state = RwSignal::new(personal::load(&UNDER_WAY).pop().unwrap_or_default());
    tracked(move || match state.get() {
        (right, false) if right < Topic::PLACEMENT.len() => untrack(|| question(right, state)),
        (right, _) => {
            personal::save::<Answers>(&UNDER_WAY, None);
            view! {
                <div class="sheet">
                    <h2>{words::PLACEMENT.tracked()}</h2>
                    <p class="card">{tracked(move || words::placed(right))}</p>
                    <div class="actions">
                        <LinkButton
                            class="primary"
                            label=pages::BACK_TO_PATH
                            href=tracked(|| LearnPage::Home.href())
                        />
                    </div>
                </div>
            }
            .into_any()
        }
    })
}

fn question(index: usize, state: RwSignal<Answers>) -> AnyView {
    let topic = Topic::PLACEMENT[index];
    let Drill { game, goal } = topic.placement_question();
    let task = goal.map_or(Task::Drill(topic, None), Task::Puzzle);
    let exercise = RwSignal::new(task.exercise(game));
    let result = memo_from_last(move |last: Option<&Option<bool>>| {
        last.copied().flatten().or(exercise.read().first_try())
    });
    let is_right = move || result.get() == Some(true);
    effect(move || {
        // It is stored at once, so that a reload is no second try.
        if let Some(is_right) = result.get() {
            personal::save(&UNDER_WAY, [(index + usize::from(is_right), !is_right)]);
        }
        if is_right() {
            people::record(Fact::Placed(Topic::after_placement(index + 1)));
        }
    });
    let go_on = move |()| {
        let is_right = untrack(is_right);
        state.set((index + usize::from(is_right), !is_right));
    };
    let onward = view! {
        <span class="onward" data-due=flag(move || result.get().is_some())>
            <Button
                label=tracked(move || {
                    if is_right() { exercise::NEXT } else { words::STOP_HERE }.to_string()
                })
                on_press=Callback::new(go_on)
            />
        </span>
    };
    view! {
        <Whose />
        <h2 class="step-heading">{tracked(move || words::question(index + 1))}</h2>
        <ExerciseView task exercise onward=onward.into_any()>
            <p class="aside">{words::ONE_TRY.tracked()}</p>
        </ExerciseView>
    }
    .into_any()
}
