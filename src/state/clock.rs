//! Tells the match how time passes, while the two players can see the board.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use quatre_club::game::{Clock, Event, Round};
use quatre_web::{
    platform::{address, job::Job, page},
    ui::announcer::announce,
};

use super::session::Session;
use crate::i18n;

impl Session {
    pub(super) fn run_clock(self) {
        let runs_for = Memo::new(move |_| {
            let is_in_view =
                || page::is_visible() && address::view().is_play() && !self.choosing_players.get();
            self.turn
                .get()
                .filter(|_| self.round(Round::is_clock_running) && is_in_view())
        });
        Effect::new(move || {
            let side = runs_for.get();
            if self.clock_since.get_value().is_some() {
                self.send(Event::Elapsed(0));
            }
            self.clock_since.set_value(side.map(|_| page::stopwatch()));
            let Some(side) = side else { return };
            let clock = move || untrack(|| self.round(|round| round.clock));
            Job::spawn(async move {
                while let Some(before) = clock() {
                    TimeoutFuture::new(before.left(side) % 1000 + 1).await;
                    self.send(Event::Elapsed(0));
                    let left = clock().map_or(0, |clock| clock.left(side));
                    let is_due = |&seconds: &u32| {
                        left > 0 && (left..before.left(side)).contains(&(1000 * seconds))
                    };
                    if let Some(seconds) = warnings(before).iter().copied().find(is_due) {
                        announce(&i18n::spoken::time_left(
                            &self.seats.get_untracked(),
                            side,
                            seconds,
                        ));
                    }
                }
            })
            .until_cleanup();
        });
    }

    /// Charges the side to move for the time since the clock was last told.
    pub(super) fn settle_clock(self) {
        if let Some(since) = self.clock_since.get_value() {
            let elapsed = (page::stopwatch() - since) as u32;
            self.clock_since.set_value(Some(since + f64::from(elapsed)));
            self.apply(Event::Elapsed(elapsed));
        }
    }
}

/// The seconds left at which the clock speaks: seldom, so as not to drown the moves.
fn warnings(clock: Clock) -> &'static [u32] {
    match Clock::new(clock.rule).left(quatre_engine::Player::Red) / 1000 {
        120.. => &[10, 60],
        30.. => &[10],
        _ => &[5],
    }
}
