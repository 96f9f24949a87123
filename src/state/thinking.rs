//! Has the computer think, and plays its move after a natural pause.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use quatre_club::{
    Opponent, Speed,
    game::{Event, Request},
};
use quatre_web::platform::{address, job::Job, page, random, storage::settings};

use super::{feedback::clear, session::Session};
use crate::opponents;

/// How long a tab leaves another, which shows the same game, to play the computer's move.
const STANDBY_MS: u32 = 3000;

impl Session {
    /// Stops the thinking under way, and starts on `request` if there is one.
    pub(super) fn think(self, request: Option<Request>) {
        clear(self.failure);
        clear(self.progress);
        let job = request.map(|request| {
            let pause = TimeoutFuture::new(self.pause_ms());
            Job::spawn(async move {
                if request.standby {
                    TimeoutFuture::new(STANDBY_MS).await;
                }
                let report = |progress| self.progress.set(Some(progress));
                let result = opponents::choose(request.opponent, &request.game, report).await;
                clear(self.progress);
                match result {
                    Ok(decision) => {
                        pause.await;
                        self.send(Event::Reply(request.ticket, decision.column));
                        self.decision.set(Some(decision));
                    }
                    Err(failure) => self.failure.set(Some(failure)),
                }
            })
        });
        self.thinking.set_value(job);
    }

    /// Has the solver think on the player's time, while the player is there.
    pub(super) fn ponder(self) {
        Effect::new(move || {
            let opponent = self.seats.read().against();
            if matches!(opponent, Some((Opponent::Rung(rung), _)) if rung.uses_solver())
                && self.is_persons_turn()
                && page::is_visible()
                && address::view().is_play()
            {
                Job::spawn(opponents::perfect::ponder(self.game.get())).until_cleanup();
            }
        });
    }

    /// How long the computer waits before its move shows. Against a person this outlasts the fall
    /// of their disc, and the second half of a double press.
    fn pause_ms(self) -> u32 {
        match (self.seats.read().is_watched(), settings().speed) {
            (true, Speed::Slow) => 2000,
            (true, Speed::Normal) => 800,
            (true, Speed::Fast) => 150,
            (false, _) => 550 + (random::seed() % 200) as u32,
        }
    }
}
