use quatre_club::{learning::Mistake, route::LearnPage};
use quatre_engine::course::Topic;

use super::{
    learner::Learner,
    words::{course, pages as words},
};
use crate::{
    coach::{Challenge, Exercise, scroll_to_top, words::hints},
    i18n::common,
    people::Whose,
    prelude::*,
    ui::LinkButton,
};

/// The mistakes that are due, one after the other. Each `step` further shows the next.
#[component]
pub fn Mistakes(learner: Learner, step: Signal<usize>) -> impl IntoView {
    // Answering takes a mistake off the notebook, so the page keeps the list that it opened with.
    let due = memo_from_last(move |kept: Option<&Option<Vec<Mistake>>>| {
        let now = || Some(learner.notebook.get()?.due);
        kept.cloned().flatten().or_else(now)
    });
    let first_step = step.get_untracked();
    tracked(move || {
        let Some(due) = due.get() else {
            return view! { <p class="loading">{hints::THINKING.tracked()}</p> }.into_any();
        };
        scroll_to_top();
        let (step, count) = (step.get(), due.len());
        let index = step.saturating_sub(first_step);
        match due.into_iter().nth(index) {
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
            next=tracked(move || LearnPage::Mistakes(step.saturating_add(1)).href())
        >
            <p class="aside">{words::FROM_YOUR_GAME.tracked()}</p>
            <LinkButton
                class="quiet"
                label=words::SEE_THE_LESSON
                href=tracked(move || lesson.href())
            />
        </Exercise>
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
