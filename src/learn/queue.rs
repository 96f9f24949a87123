//! Going over the positions of the queue.

use quatre_club::{
    journal::{Fact, Revision},
    learning::{Mistake, Queue},
    people::{Person, PersonId},
};
use quatre_engine::{course::Topic, puzzles::Day};
use quatre_page::route::LearnPage;
use serde::{Deserialize, Serialize};

use super::{
    learner::watch_queue,
    words::{pages, queue as words},
};
use crate::{
    coach::{ExerciseView, NextLink, Task, words::hints},
    frame::Whose,
    platform::storage::StoredText,
    prelude::*,
    state::{
        calendar,
        people::{self, current},
    },
    ui::LinkButton,
};

/// It outlasts a visit to a lesson, and a reload.
const SITTING: StoredText = StoredText::of_tab("mistakes");

/// The positions being gone through. Answering takes one off the queue, so the list is kept as it began.
#[derive(Serialize, Deserialize)]
struct Sitting {
    who: PersonId,
    day: Day,
    /// The step of the address at which the first is shown.
    first_step: usize,
    mistakes: Vec<Mistake>,
}

impl Sitting {
    /// The stored sitting if it still holds at `step`, or else a new one that starts there.
    fn at(step: usize, due: Vec<Mistake>) -> Self {
        let (who, day) = (current(Person::id), calendar::today());
        let holds = |kept: &Self| {
            let index = step.checked_sub(kept.first_step);
            (kept.who, kept.day) == (who, day)
                && index.is_some_and(|index| index <= kept.mistakes.len())
                && due.iter().all(|mistake| kept.mistakes.contains(mistake))
        };
        let kept = SITTING
            .get()
            .and_then(|json| serde_json::from_str(&json).ok());
        let sitting = kept.filter(holds).unwrap_or(Self {
            who,
            day,
            first_step: step,
            mistakes: due,
        });
        SITTING.set(&serde_json::to_string(&sitting).unwrap_or_default());
        sitting
    }
}

/// Makes the next visit to the queue start from what is still due.
pub fn forget_sitting() {
    SITTING.set("");
}

/// The positions that are due, one after the other. Each `step` further shows the next.
#[component]
pub fn GoOver(step: usize) -> impl IntoView {
    let queue = watch_queue();
    let is_ready = memo(move || queue.read().is_some());
    tracked(move || {
        let Some(Queue { due, .. }) = is_ready.get().then(|| queue.get_untracked()).flatten()
        else {
            return view! { <p class="loading">{hints::THINKING.tracked()}</p> }.into_any();
        };
        let sitting = untrack(|| Sitting::at(step, due));
        let (index, count) = (step - sitting.first_step, sitting.mistakes.len());
        match sitting.mistakes.into_iter().nth(index) {
            Some(mistake) => view! {
                <Whose />
                <h2 class="step-heading">{tracked(move || words::heading(index + 1, count))}</h2>
                {untrack(|| ask(mistake, step))}
            }
            .into_any(),
            None => all_done(queue),
        }
    })
}

fn ask(mistake: Mistake, step: usize) -> AnyView {
    let task = match (mistake.played, mistake.trap) {
        (Some(played), Some(trap)) => Task::Trap { played, trap },
        (played, _) => Task::Mistake(played),
    };
    let (exercise, key) = (
        RwSignal::new(task.exercise(mistake.game.clone())),
        mistake.key(),
    );
    let is_right = memo(move || exercise.read().first_try());
    effect(move || {
        if let Some(right) = is_right.get() {
            let (who, day) = (
                untrack(|| current(|person| person.name.clone())),
                calendar::today(),
            );
            people::record(Fact::Revision(Revision {
                who,
                key,
                day,
                right,
            }));
        }
    });
    let lesson = |slip| {
        let href = tracked(move || LearnPage::Lesson(Topic::mending(slip), 0).href());
        view! { <LinkButton class="quiet" label=pages::SEE_THE_LESSON href /> }
    };
    let href = tracked(move || LearnPage::Mistakes(step.saturating_add(1)).href());
    view! {
        <ExerciseView task exercise onward=view! { <NextLink exercise href /> }.into_any()>
            {mistake.slip.map(lesson)}
        </ExerciseView>
    }
    .into_any()
}

fn all_done(queue: Memo<Option<Queue>>) -> AnyView {
    view! {
        <div class="sheet">
            <h2>{words::TO_GO_OVER.tracked()}</h2>
            <p class="card">{tracked(move || words::left(&queue.get().unwrap_or_default()))}</p>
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
