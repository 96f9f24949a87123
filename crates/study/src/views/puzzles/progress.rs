//! The puzzles solved, and today's date.

use leptos::prelude::*;
use quatre_club::journal::Journal;
use quatre_engine::puzzles::{Day, Progress};
use quatre_web::platform::journal;

/// The progress, kept up to date.
pub fn watch() -> Signal<Progress> {
    Memo::new(|_| journal::with(Journal::puzzle_progress)).into()
}

/// The date where the player is, so that the puzzle changes at their midnight.
pub fn today() -> Day {
    const MINUTES_A_DAY: f64 = 24.0 * 60.0;
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / MINUTES_A_DAY) as Day
}
