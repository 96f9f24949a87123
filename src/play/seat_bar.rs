use quatre_club::game::Round;
use quatre_engine::{Outcome, Player};

use super::{
    figures::figures,
    session::session,
    words::{play, settings},
};
use crate::{
    chunks,
    i18n::common,
    prelude::*,
    state::room,
    ui::{Dialog, Lazy},
};

/// A clock is shown as urgent from this many seconds.
const URGENT_SECONDS: u32 = 5;

/// Who plays each colour. A press anywhere on it opens the choice of players.
#[component]
pub fn SeatBar() -> impl IntoView {
    let session = session();
    // Each person keeps their place from game to game: it is the colours that move.
    let left = memo(move || {
        session.round(|round| {
            let first = round.series.map(|entry| entry.first);
            first.or(round.seats.own_side()).unwrap_or(Player::Red)
        })
    });
    let is_choosing = RwSignal::new(false);
    view! {
        <Dialog open=is_choosing title=settings::HEADING class="players">
            <Lazy chunk=chunks::PLAYERS />
        </Dialog>
        <div class="seats" on:click=move |_| is_choosing.set(true)>
            <SeatCard side=left person=0 />
            <button type="button" class="tab icon-people" aria-haspopup="dialog">
                <span>{play::CHOOSE_PLAYERS.tracked()}</span>
            </button>
            <SeatCard side=memo(move || left.get().opponent()) person=1 />
        </div>
    }
}

/// `person` is 0 for player 1 and 1 for player 2, when two people play.
#[component]
fn SeatCard(side: Memo<Player>, person: usize) -> impl IntoView {
    let session = session();
    let colour = move || side.get().name().to_owned();
    let name = memo(move || session.round(|round| play::seat_name(round, side.get())));
    let seconds = memo(move || {
        let clock = session.round(|round: &Round| round.clock)?;
        Some(clock.left(side.get()).div_ceil(1000))
    });
    let detail = move || match seconds.get() {
        Some(seconds) => format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10),
        None => room::news()
            .and_then(|news| news.presence)
            .filter(|_| !session.seats.read()[side.get()].is_here())
            .unwrap_or_else(|| common::player(side.get()).to_string()),
    };
    let wins = memo(move || match figures().series.get() {
        Some(series) => Some(series.wins[person]),
        None => session
            .seats
            .read()
            .is_watched()
            .then(|| session.ask(|state| state.watched().wins(side.get()))),
    });
    view! {
        <div
            class="seat"
            data-seat=tracked(colour)
            data-turn=flag(move || session.turn.get() == Some(side.get()))
            data-winner=flag(move || session.outcome.get() == Some(Outcome::Win(side.get())))
        >
            <span class="disc" data-player=tracked(colour)></span>
            <span class="name">{tracked(move || name.get())}</span>
            " "
            <small data-urgent=flag(move || {
                seconds.get().is_some_and(|left| left <= URGENT_SECONDS)
            })>{tracked(detail)}</small>
            " "
            <b data-series=tracked(move || {
                figures().series.get().map(|_| (person + 1).to_string())
            })>{tracked(move || wins.get().map(|wins| wins.to_string()).unwrap_or_default())}</b>
        </div>
    }
}
