//! What the play screen adds to a press: the room, the training wheel, and the press that came
//! before the program did.

use quatre_club::game::Event;
use quatre_engine::{Column, search::avoidable_loss};
use quatre_page::route::View;
use quatre_rules::Move;

use crate::{
    frame::Presses,
    platform::{page, placeholder::EarlyPress},
    prelude::*,
    state::{address, room, session::Session, settings},
};

/// The column that a training wheel questions, and in how many moves it would lose.
pub type Questioned = RwSignal<Option<(Column, u8)>>;

/// Takes presses until the current component is removed, starting with the `early` one.
pub fn take(session: Session, questioned: Questioned, early: Option<EarlyPress>) -> Presses {
    let moment = memo(move || {
        (
            session.game.get(),
            session.is_persons_turn() && !awaits_room(session),
        )
    });
    effect(move || {
        moment.track();
        questioned.set(None);
    });
    let on_press = move |chosen| match warning(session, chosen) {
        _ if awaits_room(session) => {}
        Some(warning) => questioned.set(Some(warning)),
        None => play(session, chosen),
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

/// Makes a move, whatever a training wheel thinks of it.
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

fn warning(session: Session, chosen: Move) -> Option<(Column, u8)> {
    let is_on = settings().warn_of_losses
        && session.is_persons_turn()
        && session.seats.read().allow_hints();
    let column = chosen.classic().filter(|_| is_on)?;
    Some((
        column,
        avoidable_loss(session.classic()?.position(), column)?,
    ))
}
