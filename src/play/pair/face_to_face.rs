use quatre_club::{Setup, game::Event};
use quatre_engine::Outcome;

use super::{is_face_to_face, side_at, table::Animal};
use crate::{
    i18n::common,
    play::{
        scores::Stars,
        words::{play, scores},
    },
    prelude::*,
    state::{figures::figures, session::session},
    ui::Button,
};

/// Turns the screen for two who face each other, or back.
#[component]
pub fn FaceToFace() -> impl IntoView {
    let toggle = |()| {
        let setup = session().setup.get_untracked();
        session().send(Event::Adopt(Setup {
            face_to_face: !setup.face_to_face,
            ..setup
        }));
    };
    let label = || {
        if is_face_to_face() {
            play::SIDE_BY_SIDE
        } else {
            play::FACE_TO_FACE
        }
        .to_string()
    };
    view! { <Button class="icon-face-to-face" label=tracked(label) on_press=Callback::new(toggle) /> }
}

/// What the card at `place` gains as one end of the table, where its player sees nothing else the right way up.
#[component]
pub fn TableEnd(place: usize) -> impl IntoView {
    let session = session();
    let cue = move || match session.outcome.get() {
        Some(Outcome::Win(winner)) if winner == side_at(place) => play::WON.to_string(),
        Some(Outcome::Draw) => common::outcome(Outcome::Draw),
        None if session.is_clock_paused() => play::PAUSE.to_string(),
        None if session.turn.get() == Some(side_at(place)) => play::YOUR_TURN.to_string(),
        _ => String::new(),
    };
    let wins = move || {
        figures()
            .standing()
            .map(|score| scores::wins(score.wins[place]))
    };
    view! {
        <i aria-hidden="true">{tracked(cue)}</i>
        <Stars place />
        <Animal place />
        <span class="visually-hidden">{tracked(move || wins().unwrap_or_default())}</span>
    }
}
