//! Opens the games that the address names, and keeps the address true to a link's game.
//!
//! A game is *on a link* while the address holds its `?pos=`. The plain address keeps its own game
//! meanwhile.

use quatre_club::{
    GameId, Setup,
    game::{self, Event, Origin, Round, Versus},
};
use quatre_page::route::{GameLink, Route, View};

use super::{GameNotice, Session, saving, upgrade};
use crate::{
    platform::random,
    prelude::*,
    state::{address, rounds},
};

pub fn follow_address(session: Session) {
    if let Some(link) = untrack(address::route).link {
        untrack(|| open_link(session, &link));
    }
    // The first view is opened at once, so that an early press meets its game.
    untrack(|| open_view(session, address::view()));
    effect(move || {
        let view = address::view();
        untrack(|| open_view(session, view));
    });
}

fn open_view(session: Session, view: View) {
    match view {
        View::PlayFrom(link) => play_from(session, &link),
        View::Resume(id) => resume(session, id),
        _ => return,
    }
    // A reload must resume the game, not open it afresh.
    address::replace(View::Play);
}

/// Puts back on the board a game that was left unfinished.
pub fn resume(session: Session, id: GameId) {
    match rounds::find(id) {
        Some(round) => {
            session.clear_notice();
            open_at_plain_address(session, round);
            saving::make_current(session);
        }
        None => session.notify(GameNotice::Gone),
    }
}

fn open_link(session: Session, link: &GameLink) {
    if let Some(mut round) = upgrade::linked_game(link) {
        round.give_link();
        return session.send(Event::Open(round));
    }
    let known: Vec<_> = rounds::all().into_iter().map(|saved| saved.round).collect();
    if let Some(mut arrival) = receive(session, link, &known) {
        arrival.round.give_link();
        session.send(Event::Open(arrival.round));
        if arrival.outdated {
            session.notify(GameNotice::OutdatedLink);
        }
    }
}

/// Unlike a link from a friend, this always starts a new game.
fn play_from(session: Session, link: &GameLink) {
    if let Some(game::Arrival { mut round, .. }) = receive(session, link, &[]) {
        if round.origin == Origin::Link {
            round.origin = Origin::Usual;
        }
        open_at_plain_address(session, round);
        // An opponent that was chosen stays, whatever becomes of the player's level.
        if matches!(link.versus, Some(Versus::Computer(_))) && session.rules.get().is_classic() {
            session.send(Event::Adopt(Setup {
                matched: false,
                ..session.setup.get()
            }));
        }
    }
}

fn receive(session: Session, link: &GameLink, known: &[Round]) -> Option<game::Arrival> {
    session.clear_notice();
    let moves = link.moves.0.as_ref();
    let moves = moves.inspect_err(|&&error| session.notify(GameNotice::BadLink(error)));
    Some(game::receive(
        moves.ok()?,
        link.versus,
        link.id,
        known,
        &session.setup.get(),
        random::seed(),
    ))
}

pub fn open_at_plain_address(session: Session, round: Round) {
    address::change(|route| route.link = None);
    session.send(Event::Open(round));
}

pub fn is_on_link() -> bool {
    untrack(address::route)
        .link
        .is_some_and(|link| link.moves.0.is_ok())
}

/// While the game is on a link, the address holds its present position, so that a reload or a copy
/// of the address is never out of date.
pub fn name_in_address(round: &Round) {
    let link = (is_on_link() && round.has_link()).then(|| link_to(round));
    address::change(|route| route.link = link);
}

/// The address to give to someone else. Only a game between people names its id, since only
/// there can a reply come back.
pub fn link_to_send(session: Session) -> String {
    let mut link = session.round(link_to);
    if link.versus != Some(Versus::Person) || session.seats.read().is_watched() {
        link.id = None;
    }
    address::absolute(&Route {
        link: Some(link),
        ..Route::default()
    })
}

fn link_to(round: &Round) -> GameLink {
    let against = round.seats.against();
    GameLink {
        moves: round.game().into(),
        versus: Some(against.map_or(Versus::Person, |(opponent, _)| Versus::Computer(opponent))),
        id: Some(round.id),
    }
}
