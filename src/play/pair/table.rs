use quatre_engine::Outcome;

use super::{emblem, has_swapped, is_face_to_face, side_at};
use crate::{
    frame::SmallMenu,
    play::{help::Helping, words::play},
    prelude::*,
    state::session::session,
    ui::{AnimalFace, Mood},
};

/// What stands over the board between two people: their animals, and the news that they have changed colours.
#[component]
pub fn Table() -> impl IntoView {
    view! {
        <div class="rivals animals" aria-hidden="true">
            <Animal place=0 />
            <When is=tracked(has_swapped)>
                <p class="swap icon-swap">{play::SWAPPED.tracked()}</p>
            </When>
            <Animal place=1 />
        </div>
        <When is=tracked(is_face_to_face)>
            <SmallMenu />
        </When>
    }
}

/// The animal of the person at `place`, which is 0 on the left and 1 on the right.
#[component]
pub fn Animal(place: usize) -> impl IntoView {
    let (session, helping) = (session(), expect_context::<Helping>());
    let side = memo(move || side_at(place));
    let is_to_move = move || session.turn.get() == Some(side.get());
    let mood = memo(move || match session.outcome.get() {
        Some(Outcome::Win(winner)) if winner == side.get() => Mood::Won,
        Some(Outcome::Win(_)) => Mood::Lost,
        Some(Outcome::Draw) => Mood::Pleased,
        None if is_to_move() && helping.is_worried() => Mood::Worried,
        None => Mood::Calm,
    });
    let own = memo(move || emblem(side.get()));
    let face = move || own.get().map(|emblem| view! { <AnimalFace emblem mood /> });
    view! {
        <span class="mascot" data-waits=flag(move || session.turn.get().is_some() && !is_to_move())>
            {tracked(move || face().into_any())}
        </span>
    }
    .into_any()
}
