//! Trying for oneself what the review showed.

use leptos::prelude::*;
use quatre_club::route::ReviewPlace;
use quatre_engine::Game;
use quatre_messages::coach::HintFor;
use quatre_web::ui::{LinkButton, hints, live::live};

use super::{cards::pages, reading::Reading};
use crate::{
    coach::{Challenge, Coach, CoachDown, Exercise, PlayOn},
    i18n::story as words,
};

/// Another go at the move played from `ply`.
#[component]
pub fn Retry(reading: Reading, ply: usize) -> impl IntoView {
    let game = reading.game.get_untracked();
    let (start, column) = (game.prefix(ply), game.moves()[ply]);
    let judgement = Memo::new(move |_| reading.review.read().judgement(ply));
    let next = move || match reading.retries().into_iter().find(|&other| other > ply) {
        Some(other) => reading.href(ReviewPlace::Retry(other)),
        None => back(reading, &ReviewPlace::Retry(ply)),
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
                next=live(next)
            >
                <Ways
                    reading
                    place=ReviewPlace::Retry(ply)
                    game=reading.game.read_untracked().prefix(ply)
                />
            </Exercise>
        }
        .into_any(),
        None => waiting(reading.coach),
    };
    view! {
        <h2>{live(heading)}</h2>
        {live(exercise)}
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
                        next=live(move || back(reading, &ReviewPlace::Plan(ply)))
                    >
                        <Ways reading place=ReviewPlace::Plan(ply) game />
                    </Exercise>
                }
                .into_any()
            }
            _ => waiting(reading.coach),
        }
    };
    view! {
        <h2>{words::THE_PLAN.live()}</h2>
        {live(exercise)}
    }
}

/// The ways out of the exercise at `place`, which starts from `game`.
#[component]
fn Ways(reading: Reading, place: ReviewPlace, game: Game) -> impl IntoView {
    view! {
        <div class="actions">
            <LinkButton
                class="quiet icon-review"
                label=words::BACK_TO_REVIEW
                href=live(move || back(reading, &place))
            />
        </div>
        <PlayOn game=Signal::stored(game) />
    }
}

/// Stands in for a view that waits for the coach.
pub fn waiting(coach: Coach) -> AnyView {
    view! {
        <p class="loading">{hints::THINKING.live()}</p>
        <CoachDown coach />
    }
    .into_any()
}

/// The address of the last page that leads to `place`, or else of the first page.
fn back(reading: Reading, place: &ReviewPlace) -> String {
    let pages = reading
        .story
        .get()
        .map(|story| pages(&reading.game.read(), reading.side, &story));
    let index = pages.and_then(|pages| {
        pages
            .iter()
            .rposition(|page| page.practice.as_ref() == Some(place))
    });
    reading.href(ReviewPlace::Story(index.unwrap_or_default()))
}
