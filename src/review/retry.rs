//! Another go at a move of the game, or at the plan that won it.

use quatre_engine::Game;
use quatre_messages::coach::HintFor;
use quatre_page::route::ReviewPlace;

use super::{reading::Reading, words};
use crate::{
    coach::{Challenge, Coach, CoachDown, Exercise, PlayOn, awaited},
    prelude::*,
    ui::LinkButton,
};

/// Another go at the move played from `ply`.
#[component]
pub fn Retry(reading: Reading, ply: usize) -> impl IntoView {
    let game = reading.game.get_untracked();
    let (start, column) = (game.prefix(ply), game.moves()[ply]);
    let judgement = memo(move || reading.review.read().judgement(ply));
    let next = move || match reading.retries().into_iter().find(|&other| other > ply) {
        Some(other) => reading.href(ReviewPlace::Retry(other)),
        None => reading.href(ReviewPlace::Story(0)),
    };
    let heading = move || {
        let retries = reading.retries();
        let rank = retries
            .iter()
            .position(|&other| other == ply)
            .filter(|_| reading.is_complete());
        words::retry_heading(rank.map(|rank| (rank + 1, retries.len())))
    };
    let exercise = move || match judgement.get() {
        Some(judgement) => view! {
            <Exercise
                start=start.clone()
                challenge=Challenge::Mend(column, judgement)
                next=tracked(next)
            >
                <Ways reading game=reading.game.read_untracked().prefix(ply) />
            </Exercise>
        }
        .into_any(),
        None => waiting(reading.coach),
    };
    view! {
        <h2>{tracked(heading)}</h2>
        {tracked(exercise)}
    }
}

/// Following the plan that stands at `ply`, against the best defence.
#[component]
pub fn FollowPlan(reading: Reading, ply: usize) -> impl IntoView {
    let game = reading.game.read_untracked().prefix(ply);
    let question = HintFor(game.clone());
    let defence = reading.coach.watch(move || Some(question.clone()));
    let exercise = move || {
        let mut start = game.clone();
        match defence
            .get()
            .flatten()
            .map(|defence| start.play(defence.cell.column()))
        {
            Some(Ok(())) => {
                let game = start.clone();
                view! {
                    <Exercise
                        start
                        challenge=Challenge::Follow
                        next=tracked(move || reading.href(ReviewPlace::Story(0)))
                    >
                        <Ways reading game />
                    </Exercise>
                }
                .into_any()
            }
            _ => waiting(reading.coach),
        }
    };
    view! {
        <h2>{words::THE_PLAN.tracked()}</h2>
        {tracked(exercise)}
    }
}

/// The ways out of the exercise that starts from `game`.
#[component]
fn Ways(reading: Reading, game: Game) -> impl IntoView {
    view! {
        <div class="actions">
            <LinkButton
                class="quiet icon-review"
                label=words::BACK_TO_REVIEW
                href=tracked(move || reading.href(ReviewPlace::Story(0)))
            />
        </div>
        <PlayOn game=Signal::stored(game) />
    }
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
