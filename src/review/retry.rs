//! Another go at a move of the game.

use quatre_engine::Game;
use quatre_page::route::ReviewPlace;

use super::{state::ReviewState, words};
use crate::{
    coach::{Coach, CoachDown, ExerciseView, PlayOn, Task, awaited},
    prelude::*,
    ui::LinkButton,
};

/// Another go at the move played from `ply` in the `whole` game.
#[component]
pub fn Retry(review: ReviewState, whole: Game, ply: usize) -> impl IntoView {
    let (task, game) = (Task::Mistake(Some(whole.moves()[ply])), whole.prefix(ply));
    let exercise = RwSignal::new(task.exercise(game.clone()));
    let back = tracked(move || review.href(ReviewPlace::Story(0)));
    view! {
        <h2>{words::ANOTHER_GO.tracked()}</h2>
        <ExerciseView
            task
            exercise
            onward=view! { <LinkButton label=words::BACK_TO_REVIEW href=back /> }.into_any()
        >
            <PlayOn game=Signal::stored(game.into()) />
        </ExerciseView>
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
