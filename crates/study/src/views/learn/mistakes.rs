use leptos::prelude::*;
use quatre_club::{learning::Mistake, route::LearnPage};
use quatre_engine::course::Topic;
use quatre_web::{
    live,
    ui::{LinkButton, hints, i18n::common},
};

use super::learner::Learner;
use crate::{
    coach::{Challenge, Exercise, scroll_to_top},
    i18n::learn as words,
};

/// The mistakes that are due, one after the other. Each `step` further shows the next.
#[component]
pub fn Mistakes(learner: Learner, step: Signal<usize>) -> impl IntoView {
    // Answering takes a mistake off the notebook, so the page keeps the list that it opened with.
    let due = Memo::new(move |kept: Option<&Option<Vec<Mistake>>>| {
        let now = || Some(learner.notebook.get()?.due);
        kept.cloned().flatten().or_else(now)
    });
    let first_step = step.get_untracked();
    live(move || {
        let Some(due) = due.get() else {
            return view! { <p class="loading">{hints::THINKING.live()}</p> }.into_any();
        };
        scroll_to_top();
        let (step, count) = (step.get(), due.len());
        let index = step.saturating_sub(first_step);
        match due.into_iter().nth(index) {
            Some(mistake) => view! {
                <h2 class="step-heading">{live(move || words::mistake(index + 1, count))}</h2>
                {ask(learner, mistake, step)}
            }
            .into_any(),
            None => all_done(learner),
        }
    })
}

fn ask(learner: Learner, Mistake { game, good, slip }: Mistake, step: usize) -> AnyView {
    let landings = good
        .into_iter()
        .filter_map(|column| game.position().landing(column));
    let challenge = Challenge::OneOf(landings.collect());
    let settle = |right| {
        let game = game.clone();
        Callback::new(move |()| learner.revise(&game, right))
    };
    let (on_solved, on_wrong) = (settle(true), settle(false));
    let lesson = LearnPage::Lesson(Topic::mending(slip), 0);
    view! {
        <Exercise
            start=game
            challenge
            on_solved
            on_wrong
            on_answer_seen=on_wrong
            next=live(move || LearnPage::Mistakes(step.saturating_add(1)).href())
        >
            <p class="aside">{words::FROM_YOUR_GAME.live()}</p>
            <LinkButton
                class="quiet"
                label=words::SEE_THE_LESSON
                href=live(move || lesson.href())
            />
        </Exercise>
    }
    .into_any()
}

fn all_done(learner: Learner) -> AnyView {
    view! {
        <div class="sheet">
            <h2>{words::MISTAKES.live()}</h2>
            <section class="card">
                <p>{live(move || words::notebook(learner.notebook.read().as_ref()))}</p>
                <Weakness learner />
            </section>
            <div class="actions">
                <LinkButton
                    class="primary"
                    label=common::LEARN
                    href=live(|| LearnPage::Home.href())
                />
            </div>
        </div>
    }
    .into_any()
}

/// Names the most frequent kind of mistake, and links to its lesson.
#[component]
pub fn Weakness(learner: Learner) -> impl IntoView {
    let weakness = Memo::new(move |_| learner.notebook.read().as_ref()?.weakness);
    live(move || {
        let line = weakness.get().map(|topic| {
            view! {
                <p>
                    {words::WEAKNESS.live()} " "
                    <a href=LearnPage::Lesson(topic, 0)
                        .href()>{crate::i18n::course::title(topic).live()}</a>
                </p>
            }
        });
        line.into_any()
    })
}
