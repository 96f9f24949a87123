//! Opens the games that the address names: `?pos=<moves>&vs=<opponent>` and `#/play/<moves>/<opponent>`.

use js_sys::Reflect;
use leptos::prelude::*;
use quatre_web::{players::Versus, random, route};

use super::{Session, saving};
use crate::game::{Event, Match};

impl Session {
    pub(super) fn follow_links(self) {
        if let Some(link) = route::parameter("pos") {
            match saving::load_linked(&link).filter(|_| is_return_visit()) {
                Some(rounds) => {
                    self.on_link.set_value(true);
                    self.state.set(Match::resume(rounds, random::seed()));
                }
                None => self.open(&link, &route::parameter("vs").unwrap_or_default(), true),
            }
        }
        Effect::new(move || {
            if route::segment(0) == "play" {
                self.open(&route::segment(1), &route::segment(2), false);
                // A reload must resume the game, not open it afresh.
                route::replace("#/");
            }
        });
    }

    fn open(self, moves: &str, opponent: &str, from_query: bool) {
        match moves.parse() {
            Ok(game) => {
                self.on_link.set_value(from_query);
                self.send(Event::Open(game, Versus::named(opponent)));
            }
            Err(error) => self.bad_link.set(Some(error)),
        }
    }
}

/// Whether the page was reloaded or reached by Back, rather than by following the link again.
fn is_return_visit() -> bool {
    let entry = window()
        .performance()
        .map(|clock| clock.get_entries_by_type("navigation").get(0));
    entry
        .and_then(|entry| Reflect::get(&entry, &"type".into()).ok())
        .is_some_and(|kind| kind != "navigate")
}
