use leptos::prelude::*;
use quatre_club::game::Event;
use quatre_engine::Player;
use quatre_web::{
    live,
    ui::{Confirm, announcer::announce_too, i18n::players},
};

use crate::{i18n::ladder as words, state::session};

/// Asks before a move that loses, and reads out the threats that the board shows.
#[component]
pub fn TrainingWheels() -> impl IntoView {
    let session = session();
    let (open, warning) = (RwSignal::new(false), session.warning);
    Effect::new(move || open.set(warning.get().is_some()));
    // A warning is about one position and one turn.
    let forget = move || warning.maybe_update(|warning| warning.take().is_some());
    Effect::new(move || {
        _ = (session.moment.read(), session.turn.read());
        forget();
    });
    on_cleanup(forget);
    Effect::new(move || {
        if session.shows_threats() && session.is_persons_turn() {
            let position = session.game.read().position();
            let threats = untrack(|| Player::BOTH.map(|side| players::threats(position, side)));
            threats
                .iter()
                .filter(|text| !text.is_empty())
                .for_each(|text| announce_too(text));
        }
    });
    let detail = move || {
        let opponent = session.game.read().position().turn().opponent();
        let text = |(column, moves)| words::warning(column, opponent, moves);
        warning.get().map(text).unwrap_or_default()
    };
    let play_anyway = move |()| {
        if let Some((column, _)) = warning.get_untracked() {
            session.send(Event::Drop(column));
        }
    };
    view! {
        <Confirm
            open
            title=words::CAREFUL
            detail=live(detail)
            yes=words::PLAY_ANYWAY
            on_confirm=Callback::new(play_anyway)
        />
    }
}
