//! What becomes of a press on a column. Most are moves, but some are held back first.

use gloo_timers::future::TimeoutFuture;
use quatre_club::{game::Event, route::View};
use quatre_engine::{Column, search::avoidable_loss};

use super::{session::Session, words::status};
use crate::{
    platform::{job::Job, page, placeholder::EarlyPress},
    prelude::*,
    state::{address, room, settings},
    ui::announcer::announce,
};

const REFUSAL_SHOWN_MS: u32 = 2000;

/// A press that has not become a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    /// The column waits for a second press.
    Armed(Column),
    /// A training wheel questions the column, which would lose in so many moves.
    Questioned(Column, u8),
    /// The column is full.
    Refused(Column),
}

#[derive(Clone, Copy)]
pub struct Presses {
    session: Session,
    held: RwSignal<Option<Held>>,
}

impl Presses {
    /// Takes presses until the current component is removed, starting with the `early` one.
    pub fn new(session: Session, early: Option<EarlyPress>) -> Self {
        let presses = Self {
            session,
            held: RwSignal::new(None),
        };
        if let Some(early) = early {
            untrack(|| presses.press_early(early));
        }
        // A held press is about one position and one turn.
        let moment = move || (session.moment.get(), session.turn.get());
        let mut last = untrack(moment);
        effect(move || {
            if std::mem::replace(&mut last, moment()) != last {
                presses.release();
            }
        });
        effect(move || {
            if let Some(Held::Refused(_)) = presses.held() {
                let fade = async move {
                    TimeoutFuture::new(REFUSAL_SHOWN_MS).await;
                    presses.release();
                };
                Job::spawn(fade).until_cleanup();
            }
        });
        presses
    }

    /// The press that is being held back. A view or effect that asks follows it.
    pub fn held(self) -> Option<Held> {
        self.held.get()
    }

    pub fn release(self) {
        self.held.maybe_update(|held| held.take().is_some());
    }

    pub fn press(self, column: Column) {
        untrack(|| match self.reason_to_hold(column) {
            _ if self.awaits_room() => {}
            Some(held) => self.hold(held),
            None => self.play(column),
        });
    }

    /// Plays `column`, whatever a training wheel thinks of it.
    pub fn play(self, column: Column) {
        match room::news().filter(|_| self.session.is_persons_turn()) {
            Some(room) => room.play.run(column),
            None => self.session.send(Event::Drop(column)),
        }
    }

    /// A press on the placeholder was aimed at an empty board. If the real one turns out to hold
    /// discs, nobody would want that move played blind, so it waits for a second press.
    fn press_early(self, EarlyPress { column, at }: EarlyPress) {
        let session = self.session;
        match self.reason_to_hold(column) {
            _ if self.awaits_room() || !session.is_persons_turn() => {}
            Some(held) => self.hold(held),
            None if session.game.read().ply() > 0 => self.hold(Held::Armed(column)),
            None => session.send_late(Event::Drop(column), (page::stopwatch() - at) as u32),
        }
    }

    fn awaits_room(self) -> bool {
        let is_named = matches!(address::view(), View::Room(_)) || self.session.is_in_room();
        room::is_entering() || (is_named && room::news().is_none())
    }

    fn reason_to_hold(self, column: Column) -> Option<Held> {
        let (session, settings) = (self.session, settings());
        let position = session.game.read().position();
        if !session.is_persons_turn() {
            None
        } else if !position.has_room(column) {
            Some(Held::Refused(column))
        } else if settings.confirm_moves && self.held() != Some(Held::Armed(column)) {
            Some(Held::Armed(column))
        } else if settings.warn_of_losses && session.seats.read().allow_hints() {
            avoidable_loss(position, column).map(|moves| Held::Questioned(column, moves))
        } else {
            None
        }
    }

    fn hold(self, held: Held) {
        self.held.set(Some(held));
        match held {
            Held::Armed(column) => announce(&status::confirm_move(column)),
            // The match refuses it too, and says why.
            Held::Refused(column) => self.session.send(Event::Drop(column)),
            Held::Questioned(..) => {}
        }
    }
}
