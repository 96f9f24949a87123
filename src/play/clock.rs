//! Tells the match how time passes, while the two players can see the board.

use gloo_timers::future::TimeoutFuture;
use quatre_club::game::{Event, Round};
use quatre_engine::Player;

use crate::{
    platform::{job::Job, page},
    play::words::spoken,
    prelude::*,
    state::{address, session::Session},
    ui::{announcer::announce, is_sheet_open, sound},
};

pub fn run(session: Session) {
    let runs_for = memo(move || {
        let is_in_view = || page::is_visible() && address::view().is_play() && !is_sheet_open();
        session
            .turn
            .get()
            .filter(|_| session.round(Round::is_clock_running) && is_in_view())
    });
    effect(move || {
        let side = runs_for.get();
        session.count_time(side.is_some());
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
            sound::buzz();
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
