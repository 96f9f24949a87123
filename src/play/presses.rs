//! What the play screen adds to a press: the room, the help, and the press that came
//! before the program did.

use quatre_club::game::Event;
use quatre_engine::rules::Move;
use quatre_page::route::View;

use super::help::Helping;
use crate::{
    frame::Presses,
    platform::{page, placeholder::EarlyPress},
    prelude::*,
    state::{address, room, session::Session, settings},
};

/// Takes presses until the current component is removed, starting with the `early` one.
pub fn take(session: Session, helping: Helping, early: Option<EarlyPress>) -> Presses {
    let moment = memo(move || {
        (
            session.game.get(),
            session.is_persons_turn() && !awaits_room(session),
        )
    });
    let on_press = move |chosen: Move| {
        if !awaits_room(session) && !helping.takes(chosen) {
            play(session, chosen);
        }
    };
    let presses = Presses::new(moment, Callback::new(on_press));
    untrack(|| {
        let is_wanted = moment.read().1 && session.rules.get().is_classic();
        if let Some(EarlyPress { column, at }) = early.filter(|_| is_wanted) {
            // It was aimed at an empty board. If the real one holds discs, nobody wants it played blind.
            match settings().confirm_moves || session.game.read().ply() > 0 {
                true => presses.arm(column.into()),
                false => {
                    session.send_late(Event::Play(column.into()), (page::stopwatch() - at) as u32);
                }
            }
        }
    });
    presses
}

/// Makes a move, whatever help thinks of it.
pub fn play(session: Session, chosen: Move) {
    match room::news().filter(|_| session.is_persons_turn()) {
        Some(room) => room.play.run(chosen),
        None => session.send(Event::Play(chosen)),
    }
}

fn awaits_room(session: Session) -> bool {
    let is_named = matches!(address::view(), View::Room(_)) || session.is_in_room();
    room::is_entering() || (is_named && room::news().is_none())
}
