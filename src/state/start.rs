//! Starts the session in two steps, one for each half of the bundle.

use leptos::prelude::*;
use quatre_club::{
    Opponent,
    game::{Effect, Event, Match},
};
use quatre_web::platform::random;

use super::{
    learning, saving, scoring,
    session::{Figures, Runner, Session},
    upgrade,
};
use crate::opponents::apprentice;

impl Session {
    /// Resumes the saved game, or opens the one in the address. The session can then take moves
    /// and save them; whatever follows from them waits for [`complete`](Self::complete).
    pub fn provide() -> Self {
        upgrade::take_in_games();
        let (setup, round) = saving::load();
        let session = Self::new(Match::resume(setup, round, random::seed()));
        provide_context(session);
        session.follow_address();
        session.send(Event::Wake);
        session
    }

    /// Starts all that the first move does not need, and runs the effects that have waited for it.
    pub fn complete(self) {
        upgrade::follow_version_1();
        self.figures.set(Some(Figures {
            scoreboard: scoring::scoreboard(),
            series: scoring::series(self.seats, self.setup, self.room_news),
            climb: learning::climb(self.setup),
        }));
        let former = std::mem::replace(&mut *self.runner.write_value(), Runner::Ready(Self::run));
        untrack(|| {
            // The last visit may have ended a game, and closed before it could be counted.
            scoring::count(&self.round(Clone::clone));
            if let Runner::Awaited(effects) = former {
                effects.into_iter().for_each(|effect| self.run(effect));
            }
        });
        self.follow_room();
        self.follow_other_tabs();
        self.follow_level();
        self.close_won_series();
        self.mark_wheels();
        self.run_clock();
        self.fade_refusals();
        Self::prepare_sound();
        self.ponder();
    }

    fn run(self, effect: Effect) {
        match effect {
            Effect::Think(request) => self.think(request),
            Effect::Tell(news) => self.tell(&news),
            Effect::Left(round) => self.put_away(&round),
            Effect::Ended(round) => {
                scoring::count(&round);
                if round.counts && round.seats.involve(Opponent::Apprentice) {
                    apprentice::learn(&round);
                }
            }
        }
    }
}
