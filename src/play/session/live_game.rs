//! Keeps three things in step: the room that is wanted, the game on the board, and the address. A
//! room is open for exactly as long as one of its games is on the board.

use quatre_club::route::{RoomLink, View};

use super::{Aside, Session};
use crate::{
    prelude::*,
    state::{
        address,
        room::{self, Room, room},
    },
};

pub fn follow(session: Session) {
    let own_link = memo(move || {
        let invitation = session.round(|round| round.room().map(str::to_owned))?;
        Some(RoomLink {
            invitation,
            letter: String::new(),
        })
    });
    let game = memo(move || session.round(|round| round.room().map(|_| round.id)));
    let follow_board = move |game| match (own_link.get(), room().get()) {
        (Some(_), Room::Inside(news)) if Some(news.game) == game => {}
        (Some(link), _) => room().set(Room::Entering(link)),
        (None, _) => room().set(Room::Outside),
    };
    effect(move || {
        let game = game.get();
        untrack(|| follow_board(game));
    });

    let name_in_address = move || address::replace(own_link.get().map_or(View::Play, View::Room));
    let is_unfinished = move || {
        game.get().is_some() && session.turn.get().is_some() && session.seats.read().count_here()
    };
    // This comes second, so that at start-up a link wins over the room that was left open.
    effect(move || match address::view() {
        View::Room(link) if own_link.get_untracked().as_ref() != Some(&link) => {
            room().set(Room::Entering(link));
        }
        View::Play => untrack(|| {
            if room::is_entering() {
                follow_board(game.get());
            }
            name_in_address();
        }),
        View::Analysis(_) | View::Review(_) | View::Apprentice if is_unfinished() => {
            session.remark(Aside::NoAnalysis);
            address::replace(View::Play);
        }
        _ => {}
    });

    // The address holds the invitation and never a move, so a copy of it cannot go stale. A link
    // that is still being opened stays as it is, to survive a reload.
    effect(move || {
        _ = own_link.read();
        if !room::is_entering() && matches!(untrack(address::view), View::Play | View::Room(_)) {
            untrack(name_in_address);
        }
    });
}
