//! The date where the player is, so that days change at their midnight.

use gloo_timers::future::TimeoutFuture;
use quatre_engine::puzzles::Day;

use crate::{
    platform::{job::Job, page},
    prelude::*,
};

/// A single timer set for midnight would miss a sleep, or a change of time zone.
const CHECK_EVERY_MS: u32 = 20_000;

pub fn today() -> Day {
    const MINUTES_A_DAY: f64 = 24.0 * 60.0;
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / MINUTES_A_DAY) as Day
}

/// The date, kept up to date for as long as the current view lasts.
pub fn watch_today() -> Memo<Day> {
    watch_today_when(|| true)
}

/// Like [`watch_today`], but a new day waits until `may_change`.
pub fn watch_today_when(may_change: impl Fn() -> bool + Send + Sync + 'static) -> Memo<Day> {
    let tick = Trigger::new();
    Job::spawn(async move {
        loop {
            TimeoutFuture::new(CHECK_EVERY_MS).await;
            tick.notify();
        }
    })
    .until_cleanup();
    memo_from_last(move |before: Option<&Day>| {
        tick.track();
        let is_due = page::is_visible() && may_change();
        before.copied().filter(|_| !is_due).unwrap_or_else(today)
    })
}
