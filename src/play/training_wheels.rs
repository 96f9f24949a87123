use quatre_club::game::Event;
use quatre_engine::Player;

use super::{
    presses::{self, Questioned},
    words::ladder as words,
};
use crate::{
    i18n::players,
    prelude::*,
    state::{
        session::{Session, session},
        settings,
    },
    ui::{Confirm, announcer::announce_too},
};

/// Whether the board shows the threats. A view or effect that asks follows the answer.
pub fn shows_threats(session: Session) -> bool {
    settings().show_threats
        && session.rules.get().is_classic()
        && session.seats.read().allow_hints()
        && session.turn.get().is_some()
}

/// Asks before a move that loses, reads out the threats that the board shows, and marks a game
/// that is under way as assisted while either wheel is on.
#[component]
pub fn TrainingWheels(questioned: Questioned) -> impl IntoView {
    let (session, open) = (session(), RwSignal::new(false));
    effect(move || open.set(questioned.get().is_some()));
    effect(move || {
        if shows_threats(session)
            && session.is_persons_turn()
            && let Some(game) = session.classic()
        {
            let position = game.position();
            let threats = untrack(|| Player::BOTH.map(|side| players::threats(position, side)));
            threats
                .iter()
                .filter(|text| !text.is_empty())
                .for_each(|text| announce_too(text));
        }
    });
    effect(move || {
        let is_on = settings().show_threats || settings().warn_of_losses;
        let is_unmarked = || {
            session.round(|round| !round.assisted && !round.is_blank() && round.turn().is_some())
        };
        if is_on
            && session.rules.get().is_classic()
            && session.seats.read().allow_hints()
            && is_unmarked()
        {
            session.send(Event::Assisted);
        }
    });
    let detail = move || {
        let opponent = session.game.read().turn().opponent();
        let text = |(column, moves)| words::warning(column, opponent, moves);
        questioned.get().map(text).unwrap_or_default()
    };
    let play_anyway = move |()| {
        if let Some((column, _)) = questioned.get() {
            presses::play(session, column.into());
        }
    };
    view! {
        <Confirm
            open
            title=words::CAREFUL
            detail=tracked(detail)
            yes=words::PLAY_ANYWAY
            on_confirm=Callback::new(play_anyway)
        />
    }
}
