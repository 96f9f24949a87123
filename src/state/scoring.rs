//! Counts finished games.

use leptos::prelude::*;
use quatre_web::{
    random,
    storage::{
        self,
        results::{FinishedGame, Results},
    },
};

use crate::game::{Mode, Round};

/// How long after a game another tab's write may still be one that had not seen it.
const RACE_MS: u64 = 5000;

#[derive(Clone, Copy)]
pub(super) struct Scorer {
    last: StoredValue<Option<FinishedGame>>,
}

impl Scorer {
    pub fn new() -> Self {
        let last = StoredValue::new(None::<FinishedGame>);
        // Local storage has no lock: when two tabs write at once, the one that lost counts again.
        quatre_web::host::listen("storage", move |_| {
            let recent = last
                .get_value()
                .filter(|game| now().abs_diff(game.ended) < RACE_MS);
            if let Some(game) = recent.filter(|game| !storage::load::<Results>().contains(game)) {
                record(&game);
            }
        });
        Self { last }
    }

    pub fn count(self, round: &Round) {
        if round.setup.mode != Mode::Watch {
            let game = FinishedGame {
                id: round.id,
                ended: now(),
                moves: round.game(),
                against: round.setup.against(),
                assisted: round.assisted,
            };
            record(&game);
            self.last.set_value(Some(game));
        }
    }
}

fn record(game: &FinishedGame) {
    storage::update(|results: &mut Results| results.count(game, random::seed()));
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}
