//! Keeps the match across reloads. A game opened by `?pos=` is kept with its tab, so that the game
//! in progress is still there at the plain address.

use leptos::prelude::*;
use quatre_web::{
    route,
    storage::{self, Kind, Record},
};
use serde::{Deserialize, Serialize};

use super::Session;
use crate::game::Rounds;

impl Record for Rounds {
    const KIND: Kind = Kind::Game;
}

#[derive(Default, Serialize, Deserialize)]
struct LinkedGame {
    /// The value of `?pos=`.
    link: Option<String>,
    rounds: Rounds,
}

impl Record for LinkedGame {
    const KIND: Kind = Kind::LinkedGame;
}

pub(super) fn load() -> Rounds {
    storage::load()
}

/// The match as this tab last left it after opening `link`.
pub(super) fn load_linked(link: &str) -> Option<Rounds> {
    let saved: LinkedGame = storage::load();
    (saved.link.as_deref() == Some(link)).then_some(saved.rounds)
}

impl Session {
    pub(super) fn save(self) {
        let rounds = self.state.read_untracked().rounds().clone();
        if self.on_link.get_value() && rounds.current.linked {
            storage::update(|saved| {
                *saved = LinkedGame {
                    link: route::parameter("pos"),
                    rounds,
                }
            });
        } else {
            self.on_link.set_value(false);
            ["pos", "vs"].into_iter().for_each(route::remove_parameter);
            storage::update(|saved| *saved = rounds);
        }
    }
}
