use quatre_club::{
    learning::Mistake,
    people::{Person, PersonId},
};
use quatre_engine::{course::Topic, puzzles::Day};
use quatre_page::route::LearnPage;
use serde::{Deserialize, Serialize};

use super::{
    learner::Learner,
    words::{course, pages as words},
};
use crate::{
    coach::{ExerciseView, NextLink, Phase, Task, words::hints},
    frame::Whose,
    i18n::common,
    platform::storage::StoredText,
    prelude::*,
    state::people::current,
    ui::LinkButton,
};

/// It outlasts a visit to a lesson, and a reload.
const SITTING: StoredText = StoredText::of_tab("mistakes");

/// The mistakes being gone through. Answering takes one off the notebook, so the list is kept as it began.
#[derive(Serialize, Deserialize)]
struct Sitting {
    who: PersonId,
    day: Day,
    /// The step of the address at which the first mistake is shown.
    first_step: usize,
    mistakes: Vec<Mistake>,
}

impl Sitting {
    /// The stored sitting if it still holds at `step`, or else a new one that starts there.
    fn at(step: usize, learner: Learner) -> Self {
        let (who, day) = (current(Person::id), learner.today.get());
        let due = learner.notebook.get().unwrap_or_default().due;
        let holds = |kept: &Self| {
            (kept.who, kept.day) == (who, day)
                && step
                    .checked_sub(kept.first_step)
                    .is_some_and(|index| index <= kept.mistakes.len())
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

/// Makes the next visit to the mistakes start from those that are still due.
pub fn forget_sitting() {
    SITTING.set("");
}

/// The mistakes that are due, one after the other. Each `step` further shows the next.
#[component]
pub fn Mistakes(learner: Learner, step: usize) -> impl IntoView {
    let is_ready = memo(move || learner.notebook.read().is_some());
    tracked(move || {
        if !is_ready.get() {
            return view! { <p class="loading">{hints::THINKING.tracked()}</p> }.into_any();
        }
        let Sitting {
            first_step,
            mistakes,
            ..
        } = untrack(|| Sitting::at(step, learner));
        let (index, count) = (step - first_step, mistakes.len());
        match mistakes.into_iter().nth(index) {
            Some(mistake) => view! {
                <Whose />
                <h2 class="step-heading">{tracked(move || words::mistake(index + 1, count))}</h2>
                {ask(learner, mistake, step)}
            }
            .into_any(),
            None => all_done(learner),
        }
    })
}

fn ask(learner: Learner, Mistake { game, slip }: Mistake, step: usize) -> AnyView {
    let task = Task::Mistake(slip);
    let exercise = RwSignal::new(task.exercise(game.clone()));
    let is_right = memo(move || {
        let now = exercise.read();
        let is_wrong = now.saw_an_answer || matches!(now.phase, Phase::Refused(..));
        (is_wrong || now.is_solved()).then_some(!is_wrong)
    });
    effect(move || {
        if let Some(is_right) = is_right.get() {
            untrack(|| learner.revise(&game, is_right));
        }
    });
    let lesson = LearnPage::Lesson(Topic::mending(slip), 0);
    let href = tracked(move || LearnPage::Mistakes(step.saturating_add(1)).href());
    view! {
        <ExerciseView task exercise onward=view! { <NextLink exercise href /> }.into_any()>
            <p class="aside">{words::FROM_YOUR_GAME.tracked()}</p>
            <LinkButton
                class="quiet"
                label=words::SEE_THE_LESSON
                href=tracked(move || lesson.href())
            />
        </ExerciseView>
    }
    .into_any()
}

fn all_done(learner: Learner) -> AnyView {
    view! {
        <div class="sheet">
            <h2>{words::MISTAKES.tracked()}</h2>
            <section class="card">
                <p>{tracked(move || words::notebook(learner.notebook.read().as_ref()))}</p>
                <Weakness learner />
            </section>
            <div class="actions">
                <LinkButton
                    class="primary"
                    label=common::LEARN
                    href=tracked(|| LearnPage::Home.href())
                />
            </div>
        </div>
    }
    .into_any()
}

/// Names the most frequent kind of mistake, and links to its lesson.
#[component]
pub fn Weakness(learner: Learner) -> impl IntoView {
    let weakness = memo(move || learner.notebook.read().as_ref()?.weakness);
    tracked(move || {
        let line = weakness.get().map(|topic| {
            view! {
                <p>
                    {words::WEAKNESS.tracked()} " "
                    <a href=LearnPage::Lesson(topic, 0).href()>{course::title(topic).tracked()}</a>
                </p>
            }
        });
        line.into_any()
    })
}
