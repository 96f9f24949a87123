//! The person's level on the ladder, and their training wheels.

use leptos::prelude::*;
use quatre_club::{Opponent, Setup, game::Event, learning::Climb};
use quatre_engine::{Column, search::avoidable_loss};
use quatre_web::platform::{journal, storage::settings};

use super::session::Session;

/// The climb of whoever faces the computer, once the journal is loaded.
pub(super) fn climb(setup: Memo<Setup>) -> Memo<Option<Climb>> {
    let who = Memo::new(move |_| setup.read().player.clone());
    Memo::new(move |_| {
        journal::is_loaded().then(|| journal::with(|journal| Climb::of(journal, &who.get())))
    })
}

impl Session {
    /// Tells the match which rung is at the person's level.
    pub(super) fn follow_level(self) {
        let level = Memo::new(move |_| Some(self.climb.read().as_ref()?.rating.opponent()));
        Effect::new(move || {
            if let Some(rung) = level.get() {
                self.send(Event::Level(rung));
            }
        });
    }

    /// The computer that a new game would seat. A view or effect that asks follows the answer.
    pub fn next_opponent(self) -> Opponent {
        self.state.read().next_opponent()
    }

    /// Marks a game that is under way as assisted while a training wheel is on.
    pub(super) fn mark_wheels(self) {
        Effect::new(move || {
            let is_on = settings().show_threats || settings().warn_of_losses;
            let is_unmarked = || {
                self.round(|round| !round.assisted && !round.is_blank() && round.turn().is_some())
            };
            if is_on && self.seats.read().allow_hints() && is_unmarked() {
                self.send(Event::Assisted);
            }
        });
    }

    /// Whether the board shows the threats. A view or effect that asks follows the answer.
    pub fn shows_threats(self) -> bool {
        settings().show_threats && self.seats.read().allow_hints() && self.turn.get().is_some()
    }

    /// In how many moves `column` would lose, if the person has asked to be warned of that.
    pub(super) fn warning_for(self, column: Column) -> Option<u8> {
        let is_wanted =
            settings().warn_of_losses && self.seats.read().allow_hints() && self.is_persons_turn();
        is_wanted.then(|| avoidable_loss(self.game.read().position(), column))?
    }
}
