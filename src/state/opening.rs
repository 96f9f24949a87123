//! Opens the games that the address names, and keeps the address true to a link's game.

use leptos::prelude::*;
use quatre_club::{
    GameId,
    game::{self, Event, Round},
    route::{GameLink, Route, Versus, View},
};
use quatre_web::platform::{address, random, rounds};

use super::{
    session::{Aside, Session},
    upgrade,
};

impl Session {
    pub(super) fn follow_address(self) {
        if let Some(link) = untrack(address::route).link {
            match upgrade::linked_game(&link) {
                Some(round) => self.open(round, true),
                None => self.open_link(&link),
            }
        }
        Effect::new(move || {
            match address::view() {
                View::PlayFrom(link) => untrack(|| self.play_from(&link)),
                View::Resume(id) => untrack(|| self.resume(id)),
                _ => return,
            }
            // A reload must resume the game, not open it afresh.
            address::replace(View::Play);
        });
    }

    /// Puts back on the board a game that was left unfinished.
    pub fn resume(self, id: GameId) {
        match rounds::find(id) {
            Some(round) => {
                self.aside.set(None);
                self.open(round, false);
                self.name_game_in_address(&self.round(Round::clone));
                self.make_current();
            }
            None => self.aside.set(Some(Aside::Gone)),
        }
    }

    fn open_link(self, link: &GameLink) {
        let known: Vec<_> = rounds::all().into_iter().map(|saved| saved.round).collect();
        if let Some(arrival) = untrack(|| self.receive(link, &known)) {
            self.open(arrival.round, true);
            if arrival.outdated {
                self.aside.set(Some(Aside::OutdatedLink));
            }
        }
    }

    /// Unlike a link from a friend, this always starts a new game.
    fn play_from(self, link: &GameLink) {
        if let Some(mut arrival) = self.receive(link, &[]) {
            arrival.round.linked = false;
            self.open(arrival.round, false);
        }
    }

    fn receive(self, link: &GameLink, known: &[Round]) -> Option<game::Arrival> {
        let moves = link.moves.0.as_ref();
        let moves = moves.inspect_err(|&&error| self.aside.set(Some(Aside::BadLink(error))));
        Some(game::receive(
            link,
            moves.ok()?,
            known,
            &self.setup.get(),
            random::seed(),
        ))
    }

    pub(super) fn open(self, mut round: Round, on_link: bool) {
        round.linked |= on_link;
        self.on_link.set_value(on_link);
        self.send(Event::Open(round));
    }

    /// While the game is a link's, the address holds its present position, so that a reload or a
    /// copy of the address is never out of date.
    pub(super) fn name_game_in_address(self, round: &Round) {
        self.on_link
            .update_value(|on_link| *on_link &= round.linked);
        let link = self.on_link.get_value().then(|| link_to(round));
        address::change(|route| route.link = link);
        self.name_room_in_address();
    }

    /// The address to give to someone else. Only a game between people names its id, since only
    /// there can a reply come back.
    pub fn shared_link(self) -> String {
        let mut link = self.round(link_to);
        if link.versus != Some(Versus::Person) || self.seats.read().is_watched() {
            link.id = None;
        }
        address::absolute(&Route {
            link: Some(link),
            ..Route::default()
        })
    }
}

fn link_to(round: &Round) -> GameLink {
    let against = round.seats.against();
    GameLink {
        moves: round.game().into(),
        versus: Some(against.map_or(Versus::Person, |(opponent, _)| Versus::Computer(opponent))),
        id: Some(round.id),
    }
}
