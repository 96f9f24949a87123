//! Has the computer think, and plays its move after a natural pause.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use quatre_engine::{Game, Level};
use quatre_web::{
    host, random,
    route::{self, Section},
    storage::{Speed, preferences},
    task::Task,
};

use super::Session;
use crate::{
    game::{Event, Mode, Ticket},
    opponents,
};

impl Session {
    /// Stops the thinking under way, and starts on `request` if there is one.
    pub(super) fn think(self, request: Option<(Ticket, Level, Game)>) {
        self.failure.set(None);
        self.progress.set(None);
        let task = request.map(|(ticket, level, game)| {
            let pause = TimeoutFuture::new(self.pause_ms());
            Task::spawn(async move {
                let result =
                    opponents::choose(level, &game, |progress| self.progress.set(Some(progress)))
                        .await;
                self.progress.set(None);
                match result {
                    Ok(decision) => {
                        pause.await;
                        self.send(Event::Reply(ticket, decision.column));
                        self.decision.set(Some(decision));
                    }
                    Err(failure) => self.failure.set(Some(failure)),
                }
            })
        });
        self.thinking.set_value(task);
    }

    /// Has Perfect think on the player's time, while the player is there.
    pub(super) fn ponder(self) {
        Effect::new(move || {
            let against_perfect = matches!(self.setup.get().against(), Some((Level::Perfect, _)));
            if against_perfect
                && self.is_persons_turn()
                && host::is_visible()
                && route::section() == Section::Play
            {
                Task::spawn(opponents::perfect::ponder(self.game.get())).until_cleanup();
            }
        });
    }

    /// Against a person it outlasts the fall of their disc, and the second half of a double click.
    fn pause_ms(self) -> u32 {
        match (self.setup.get().mode, preferences().speed) {
            (Mode::Watch, Speed::Slow) => 2000,
            (Mode::Watch, Speed::Normal) => 800,
            (Mode::Watch, Speed::Fast) => 150,
            _ => 550 + (random::seed() % 200) as u32,
        }
    }
}
