//! Keeps the match across reloads. A game opened by `?pos=` is kept with its tab, so that the game
//! in progress is still there at the plain address.

use js_sys::JSON;
use leptos::prelude::*;
use quatre_messages::decode::decode;
use quatre_web::{
    host, route, setup,
    storage::{self, Kind, Record},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

use super::Session;
use crate::game::{Event, Rounds};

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
    /// Takes the settings of an imported backup.
    pub(super) fn follow_imports(self) {
        host::listen(setup::IMPORTED, move |event| {
            let json = event.unchecked_into::<CustomEvent>().detail().as_string();
            if let Some(setup) = json.and_then(|json| decode(JSON::parse(&json).ok()?)) {
                self.send(Event::Configure(setup));
                self.send(Event::Run(false));
            }
        });
    }

    /// Takes in the game that another tab has saved since this one last looked.
    pub(super) fn notice_other_tabs(self) {
        let saved = load().current;
        if *self.last_seen.read_value() != saved {
            self.last_seen.set_value(saved.clone());
            self.state.write().keep(saved);
        }
    }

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
            self.last_seen.set_value(rounds.current.clone());
            storage::save(&rounds);
        }
    }
}
