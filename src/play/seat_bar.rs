use quatre_engine::{Outcome, Player};

use super::{
    chunks,
    help::help_of,
    pair::{self, is_face_to_face},
    words::{play, settings},
};
use crate::{
    i18n::common,
    prelude::*,
    state::{people::person, room, session::session},
    ui::{Button, Dialog, Emblem, Eventually, Lazy},
};

/// A clock is shown as urgent from this many seconds.
const URGENT_SECONDS: u32 = 5;

/// Who plays each colour. A press on either card opens the choice of players.
#[component]
pub fn SeatBar() -> impl IntoView {
    let (left, is_choosing) = (memo(pair::left_side), RwSignal::new(false));
    view! {
        <Dialog open=is_choosing title=settings::HEADING class="players">
            <Button
                class="quiet icon-only icon-close"
                label=common::CLOSE
                on_press=Callback::new(move |()| is_choosing.set(false))
            />
            <Lazy chunk=chunks::PLAYERS />
        </Dialog>
        <div class="seats" on:click=move |_| is_choosing.set(true)>
            <SeatCard side=left place=0 />
            <SeatCard side=memo(move || left.get().opponent()) place=1 />
        </div>
    }
}

/// `place` is 0 on the left and 1 on the right.
#[component]
fn SeatCard(side: Memo<Player>, place: usize) -> impl IntoView {
    let session = session();
    let colour = move || side.get().name().to_owned();
    let name = memo(move || session.round(|round| play::seat_name(round, side.get())));
    // In a game for two, the disc bears the animal. Someone who plays alone needs none until they have a name.
    let emblem = memo(move || {
        let id = session.round(|round| round.people[side.get() as usize])?;
        let is_someone = person(id, |person| !person.name.is_empty() || person.has_namesake);
        pair::emblem(side.get()).filter(|_| is_someone && !session.seats.read().are_both_here())
    });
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
    view! {
        <button
            type="button"
            class="seat"
            aria-haspopup="dialog"
            data-seat=tracked(colour)
            data-turn=flag(move || session.turn.get() == Some(side.get()))
            data-winner=flag(move || session.outcome.get() == Some(Outcome::Win(side.get())))
            style:--letters=tracked(move || name.read().chars().count().to_string())
        >
            <span class="disc" data-player=tracked(colour)></span>
            <span class="name">
                {tracked(move || emblem.get().map(|number| view! { <Emblem number /> }).into_any())}
                <bdi>{tracked(move || name.get())}</bdi>
            </span>
            " "
            <small
                data-clock=flag(move || seconds.get().is_some())
                data-urgent=flag(move || seconds.get().is_some_and(|left| left <= URGENT_SECONDS))
            >
                {tracked(detail)}
            </small>
            " "
            <Eventually chunk=chunks::HELP_BADGES[place] when=tracked(move || !help_of(side.get()).is_none()) />
            <Eventually chunk=chunks::TABLE_ENDS[place] when=tracked(is_face_to_face) />
            <span class="visually-hidden">". " {play::CHANGE_PLAYERS.tracked()}</span>
        </button>
    }
}
