//! What becomes of a press on the board. Most are moves, but some are held back first.

use gloo_timers::future::TimeoutFuture;
use quatre_club::game::Event;
use quatre_engine::{Column, search::avoidable_loss};
use quatre_page::route::View;
use quatre_rules::{BadMove, Move};

use super::words::status;
use crate::{
    platform::{job::Job, page, placeholder::EarlyPress},
    prelude::*,
    state::{address, room, session::Session, settings},
    ui::announcer::announce,
};

const REFUSAL_SHOWN_MS: u32 = 2000;

/// A press that has not become a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    /// The move waits for a second press.
    Armed(Move),
    /// A training wheel questions the column, which would lose in so many moves.
    Questioned(Column, u8),
    /// The move is illegal.
    Refused(BadMove),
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

    pub fn press(self, play: Move) {
        untrack(|| match self.reason_to_hold(play) {
            _ if self.awaits_room() => {}
            Some(held) => self.hold(held, play),
            None => self.play(play),
        });
    }

    /// Makes a move, whatever a training wheel thinks of it.
    pub fn play(self, play: Move) {
        match room::news().filter(|_| self.session.is_persons_turn()) {
            Some(room) => room.play.run(play),
            None => self.session.send(Event::Play(play)),
        }
    }

    /// A press on the placeholder was aimed at an empty board. If the real one turns out to hold
    /// discs, nobody would want that move played blind, so it waits for a second press.
    fn press_early(self, EarlyPress { column, at }: EarlyPress) {
        let (session, play) = (self.session, column.into());
        match self.reason_to_hold(play) {
            _ if self.awaits_room()
                || !session.is_persons_turn()
                || !session.rules.get().is_classic() => {}
            Some(held) => self.hold(held, play),
            None if session.game.read().ply() > 0 => self.hold(Held::Armed(play), play),
            None => session.send_late(Event::Play(play), (page::stopwatch() - at) as u32),
        }
    }

    fn awaits_room(self) -> bool {
        let is_named = matches!(address::view(), View::Room(_)) || self.session.is_in_room();
        room::is_entering() || (is_named && room::news().is_none())
    }

    fn reason_to_hold(self, play: Move) -> Option<Held> {
        let (session, settings) = (self.session, settings());
        if !session.is_persons_turn() {
            None
        } else if let Err(cause) = session.game.read().check(play) {
            Some(Held::Refused(cause))
        } else if settings.confirm_moves && self.held() != Some(Held::Armed(play)) {
            Some(Held::Armed(play))
        } else if settings.warn_of_losses && session.seats.read().allow_hints() {
            let (position, column) = (session.classic()?.position(), play.classic()?);
            avoidable_loss(position, column).map(|moves| Held::Questioned(column, moves))
        } else {
            None
        }
    }

    fn hold(self, held: Held, play: Move) {
        self.held.set(Some(held));
        match held {
            Held::Armed(_) => announce(&status::confirm_move(play)),
            // The match refuses it too, and says why.
            Held::Refused(_) => self.session.send(Event::Play(play)),
            Held::Questioned(..) => {}
        }
    }
}
