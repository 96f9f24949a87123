//! The stored record of puzzles solved.

use leptos::prelude::*;
use quatre_engine::puzzles::{Day, Progress};
use quatre_web::storage::{self, Kind, Record};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StoredProgress(pub Progress);

impl Record for StoredProgress {
    const KIND: Kind = Kind::Puzzles;
}

/// The progress, kept up to date.
pub fn watch() -> Signal<Progress> {
    let stored = storage::watch::<StoredProgress>();
    Signal::derive(move || stored.get().0)
}

pub fn update(change: impl FnOnce(&mut Progress)) {
    storage::update(|stored: &mut StoredProgress| change(&mut stored.0));
}

/// The date where the player is, so that the puzzle changes at their midnight.
pub fn today() -> Day {
    const MINUTES_A_DAY: f64 = 24.0 * 60.0;
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / MINUTES_A_DAY) as Day
}
