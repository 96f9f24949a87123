//! Tells the match how time passes, while the two players can see the board.

use gloo_timers::future::TimeoutFuture;
use quatre_club::game::{Event, Round};
use quatre_engine::Player;

use super::Session;
use crate::{
    platform::{job::Job, page},
    play::words::spoken,
    prelude::*,
    state::address,
    ui::{announcer::announce, is_sheet_open},
};

/// While the clock runs, this holds the moment up to which the match has been told of the time.
#[derive(Clone, Copy, Default)]
pub struct Stopwatch(StoredValue<Option<f64>>);

impl Stopwatch {
    /// The milliseconds since the last lap, if it is running.
    pub fn lap(self) -> Option<u32> {
        let since = self.0.get_value()?;
        let elapsed = (page::stopwatch() - since) as u32;
        self.0.set_value(Some(since + f64::from(elapsed)));
        Some(elapsed)
    }
}

pub fn run(session: Session) {
    let runs_for = memo(move || {
        let is_in_view = || page::is_visible() && address::view().is_play() && !is_sheet_open();
        session
            .turn
            .get()
            .filter(|_| session.round(Round::is_clock_running) && is_in_view())
    });
    let Stopwatch(since) = session.stopwatch;
    effect(move || {
        let side = runs_for.get();
        if since.get_value().is_some() {
            session.send(Event::Elapsed(0));
        }
        since.set_value(side.map(|_| page::stopwatch()));
        if let Some(side) = side {
            Job::spawn(count_down(session, side)).until_cleanup();
        }
    });
}

/// Wakes the match at each second of the time of `side`.
async fn count_down(session: Session, side: Player) {
    let clock = move || untrack(|| session.round(|round| round.clock.clone()));
    while let Some(before) = clock() {
        TimeoutFuture::new(before.left(side) % 1000 + 1).await;
        session.send(Event::Elapsed(0));
        let left = clock().map_or(0, |clock| clock.left(side));
        let is_due =
            |&seconds: &u32| left > 0 && (left..before.left(side)).contains(&(1000 * seconds));
        if let Some(seconds) = warnings(before.allowance(side))
            .iter()
            .copied()
            .find(is_due)
        {
            announce(&spoken::time_left(
                &session.seats.get_untracked(),
                side,
                seconds,
            ));
        }
    }
}

/// The seconds left at which the clock speaks: seldom, so as not to drown the moves.
fn warnings(allowance_ms: u32) -> &'static [u32] {
    match allowance_ms / 1000 {
        120.. => &[10, 60],
        30.. => &[10],
        _ => &[5],
    }
}
