use quatre_engine::{Outcome, Player};

use super::{
    chunks,
    words::{play, settings},
};
use crate::{
    i18n::common,
    prelude::*,
    state::{figures::figures, people::everyone, room, session::session},
    ui::{Dialog, Emblem, Lazy},
};

/// A clock is shown as urgent from this many seconds.
const URGENT_SECONDS: u32 = 5;

/// Whether the device lies flat between two people. A view that asks follows the answer.
pub fn is_face_to_face() -> bool {
    session().setup.read().face_to_face && session().seats.read().are_both_here()
}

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
    let change = move || match session.seats.read().own_side() {
        Some(_) => play::CHANGE_OPPONENT.to_string(),
        None => play::CHANGE_PLAYERS.to_string(),
    };
    let is_choosing = RwSignal::new(false);
    view! {
        <Dialog open=is_choosing title=settings::HEADING class="players">
            <Lazy chunk=chunks::PLAYERS />
        </Dialog>
        <div class="seats" on:click=move |_| is_choosing.set(true)>
            <SeatCard side=left person=0 />
            <button type="button" class="tab icon-people" aria-haspopup="dialog">
                <span>{tracked(change)}</span>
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
    let id = memo(move || session.round(|round| round.people[side.get() as usize]));
    let emblem = memo(move || {
        everyone(|people| {
            people
                .get(id.get()?)
                .filter(|person| !person.name.is_empty() || person.has_namesake)
                .map(|person| person.emblem)
        })
    });
    let cue = move || match session.outcome.get() {
        Some(Outcome::Win(winner)) if winner == side.get() => play::WON.to_string(),
        Some(Outcome::Draw) => common::outcome(Outcome::Draw),
        None if session.is_clock_paused() => play::PAUSE.to_string(),
        None if session.turn.get() == Some(side.get()) => play::YOUR_TURN.to_string(),
        _ => String::new(),
    };
    let seconds = memo(move || {
        session.round(|round| Some(round.clock.as_ref()?.left(side.get()).div_ceil(1000)))
    });
    let detail = move || match seconds.get() {
        Some(seconds) => format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10),
        None => room::news()
            .and_then(|news| news.presence)
            .filter(|_| !session.seats.read()[side.get()].is_here())
            .unwrap_or_else(|| common::player(side.get()).to_string()),
    };
    let wins = memo(move || match figures().standing() {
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
            <span class="name">
                {tracked(move || emblem.get().map(|number| view! { <Emblem number /> }).into_any())}
                <bdi>{tracked(move || name.get())}</bdi>
            </span>
            " "
            <small
                data-clock=flag(move || seconds.get().is_some())
                data-urgent=flag(move || {
                    seconds.get().is_some_and(|left| left <= URGENT_SECONDS)
                })
            >
                {tracked(detail)}
            </small>
            " "
            <b data-series=tracked(move || {
                figures().standing().map(|_| (person + 1).to_string())
            })>{tracked(move || wins.get().map(|wins| wins.to_string()).unwrap_or_default())}</b>
            <When is=tracked(is_face_to_face)>
                <i aria-hidden="true">{tracked(cue)}</i>
            </When>
        </div>
    }
}
