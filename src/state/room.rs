//! Live play, as the play screen sees it. The `live` bundle is the only judge of such a game: the
//! screen passes it each press, and shows the game that it is told. A room is open for exactly as
//! long as one of its games is on the board.

use leptos::prelude::*;
use quatre_club::{
    game::{Event, Round},
    route::{RoomLink, View},
};
use quatre_web::{
    platform::{
        address,
        bridge::{self, PageEvent, bridge},
        job::Job,
        room::{RoomNews, RoomRequest},
    },
    ui::announcer::announce_too,
};

use super::{
    feedback::clear,
    session::{Aside, Session},
};

impl Session {
    pub(super) fn follow_room(self) {
        bridge::listen_to(move |news: RoomNews| untrack(|| self.show_room(news)));
        bridge::listen(move |event| {
            if *event == PageEvent::RoomLeft {
                self.send(Event::NewGame);
            }
        });
        let game = Memo::new(move |_| self.round(|round| round.room.as_ref().map(|_| round.id)));
        Effect::new(move |earlier_run: Option<()>| {
            if game.get().is_some() {
                self.enter_room(untrack(|| self.room_link()));
            } else if earlier_run.is_some() {
                self.room_loading.set(None);
                clear(self.room_news);
                bridge::send(&RoomRequest::Leave);
                untrack(|| self.name_room_in_address());
            }
        });
        // This comes second, so that at start-up a link wins over the room that was left open.
        Effect::new(move || match address::view() {
            View::Room(link) if untrack(|| self.room_link()).as_ref() != Some(&link) => {
                self.enter_room(Some(link));
            }
            View::Play => untrack(|| self.name_room_in_address()),
            View::Analysis(_) | View::Review(_) | View::Apprentice
                if game.get().is_some()
                    && self.turn.get().is_some()
                    && self.seats.read().count_here() =>
            {
                self.aside.set(Some(Aside::NoAnalysis));
                address::replace(View::Play);
            }
            _ => {}
        });
    }

    /// Whether the game on the board is a room's. A view or effect that asks follows the answer.
    pub fn is_in_room(self) -> bool {
        self.round(|round| round.room.is_some())
    }

    /// Whether a room is wanted and has yet to speak, so that the board takes no press. A view or
    /// effect that asks follows the answer.
    pub fn is_entering_room(self) -> bool {
        let is_awaited = match self.is_in_room() {
            true => self.room_news.read().is_none(),
            false => matches!(address::view(), View::Room(_)),
        };
        is_awaited || self.room_loading.read().is_some()
    }

    fn room_link(self) -> Option<RoomLink> {
        let invitation = self.round(|round| round.room.clone())?;
        Some(RoomLink {
            invitation,
            letter: String::new(),
        })
    }

    /// Enters the room of `link`, or else a new one, once the bundle has loaded.
    pub fn enter_room(self, link: Option<RoomLink>) {
        self.room_wanted.set_value(link.clone());
        self.room_failed.set(false);
        self.room_loading.set(Some(Job::spawn(async move {
            let loaded = bridge().load_bundle("live").await;
            self.room_loading.set(None);
            if loaded.is_ok() {
                if self.aside.get_untracked() == Some(Aside::RoomNotLoaded) {
                    self.aside.set(None);
                }
                bridge::send(&link.map_or(RoomRequest::Host, RoomRequest::Enter));
                untrack(|| self.name_room_in_address());
            } else {
                self.room_failed.set(true);
                self.aside.set(Some(Aside::RoomNotLoaded));
            }
        })));
    }

    /// Tries again after the bundle failed to load.
    pub fn retry_room(self) {
        self.enter_room(self.room_wanted.get_value());
    }

    /// The address holds the invitation and never a move, so a copy of it cannot go stale.
    pub(super) fn name_room_in_address(self) {
        // A link that is still being opened must survive a reload.
        let is_settled = self.room_loading.read().is_none();
        if is_settled && matches!(address::view(), View::Play | View::Room(_)) {
            address::replace(self.room_link().map_or(View::Play, View::Room));
        }
    }

    fn show_room(self, news: RoomNews) {
        let (shown, told) = (self.round(Round::clone), news.round.clone());
        let is_new_headline = self
            .room_news
            .read()
            .as_ref()
            .is_none_or(|old| old.headline != news.headline);
        let headline = news.headline.clone();
        self.room_news.set(Some(news));
        if (shown.id, shown.game(), shown.forfeit) != (told.id, told.game(), told.forfeit) {
            self.open(told, false);
        } else if shown != told {
            self.send(Event::Follow(told));
        }
        if is_new_headline && !headline.is_empty() {
            announce_too(&headline);
        }
    }

    /// One of the room's texts, if it has one. A view that asks follows it.
    pub fn room_says(self, text: fn(&RoomNews) -> &String) -> Option<String> {
        self.room_news
            .read()
            .as_ref()
            .map(text)
            .filter(|text| !text.is_empty())
            .cloned()
    }
}
