//! Another go at a move of the game, or at the plan that won it.

use quatre_page::route::ReviewPlace;

use super::{state::ReviewState, words};
use crate::{
    coach::{Coach, CoachDown, ExerciseView, NextLink, PlayOn, Task, awaited},
    prelude::*,
    ui::LinkButton,
};

/// Another go at the move played from `ply`.
#[component]
pub fn Retry(review: ReviewState, ply: usize) -> impl IntoView {
    let column = review.game.read_untracked().moves()[ply];
    let judgement = memo(move || review.timeline.read().judgement(ply));
    let next = move || match review.retries().into_iter().find(|&other| other > ply) {
        Some(other) => review.href(ReviewPlace::Retry(other)),
        None => review.href(ReviewPlace::Story(0)),
    };
    let heading = move || {
        let retries = review.retries();
        let rank = retries
            .iter()
            .position(|&other| other == ply)
            .filter(|_| review.is_complete());
        words::retry_heading(rank.map(|rank| (rank + 1, retries.len())))
    };
    let exercise = move || match judgement.get() {
        Some(judgement) => {
            untrack(|| ask(review, Task::Retry(column, judgement), ply, tracked(next)))
        }
        None => waiting(review.coach),
    };
    view! {
        <h2>{tracked(heading)}</h2>
        {tracked(exercise)}
    }
}

/// Following the plan that stands at `ply`, against the best defence.
#[component]
pub fn FollowPlan(review: ReviewState, ply: usize) -> impl IntoView {
    let back = tracked(move || review.href(ReviewPlace::Story(0)));
    view! {
        <h2>{words::THE_PLAN.tracked()}</h2>
        {ask(review, Task::Plan, ply, back)}
    }
}

/// The exercise that starts after `ply` moves of the game, and the ways out of it.
fn ask(review: ReviewState, task: Task, ply: usize, href: Tracked<String>) -> AnyView {
    let game = review.game.read_untracked().prefix(ply);
    let exercise = RwSignal::new(task.exercise(game.clone()));
    view! {
        <ExerciseView task exercise onward=view! { <NextLink exercise href /> }.into_any()>
            <div class="actions">
                <LinkButton
                    class="quiet icon-review"
                    label=words::BACK_TO_REVIEW
                    href=tracked(move || review.href(ReviewPlace::Story(0)))
                />
            </div>
            <PlayOn game=Signal::stored(game) />
        </ExerciseView>
    }
    .into_any()
}

/// Stands in for a view that waits for the coach.
pub fn waiting(coach: Coach) -> AnyView {
    // The view that stood here may have left its own coach, now disposed of, in the context.
    provide_context(coach);
    view! {
        <p class="loading">{tracked(awaited)}</p>
        <CoachDown coach />
    }
    .into_any()
}
