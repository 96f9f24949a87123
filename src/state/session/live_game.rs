//! Keeps three things in step: the room that is wanted, the game on the board, and the address. A
//! room is open for exactly as long as one of its games is on the board.

use quatre_club::{
    GameId, Mode, Setup,
    game::{Event, Round},
};
use quatre_engine::rules::Rules;
use quatre_page::route::{RoomLink, View};

use super::{GameNotice, Session, opening};
use crate::{
    platform::storage::StoredText,
    prelude::*,
    state::{
        address, people,
        room::{self, Room, room},
        rounds,
    },
};

/// The game that a room took the place of, its mode and its rules.
const BEFORE: StoredText = StoredText::of_device("before-room");

impl Session {
    /// Puts the game of a room on the board, or brings it up to date.
    pub fn show_from_room(self, told: Round) {
        let shown = untrack(|| self.round(Round::clone));
        if shown.room().is_none() {
            BEFORE.set(
                &serde_json::to_string(&(
                    shown.id,
                    self.setup.read_untracked().mode,
                    shown.rules(),
                ))
                .unwrap_or_default(),
            );
        }
        // Whoever takes a seat may find its game over, and that counts too.
        if (
            shown.id,
            shown.game(),
            shown.forfeit,
            shown.seats.own_side(),
        ) != (told.id, told.game(), told.forfeit, told.seats.own_side())
        {
            opening::open_at_plain_address(self, told);
        } else if shown != told {
            self.send(Event::Follow(told));
        }
    }

    /// Keeps or counts the game of a room that is not on the board.
    pub fn note_from_room(self, told: &Round) {
        untrack(|| match told.is_resumable() {
            _ if self.round(|round| round.id) == told.id => {}
            true => rounds::save(told.clone()),
            false => {
                self.count(told);
                rounds::remove(told.id);
            }
        });
    }

    /// Takes away the warning about a link, once the player has gone on to something else.
    pub fn forget_bad_link(self) {
        if matches!(
            self.notice(),
            Some(GameNotice::BadInvitation(_) | GameNotice::BadLink(_))
        ) {
            self.clear_notice();
        }
    }

    /// Goes back to what was being played before the room.
    pub fn leave_room(self) {
        let before = BEFORE
            .get()
            .and_then(|json| serde_json::from_str::<(GameId, Mode, Rules)>(&json).ok());
        let (id, mode, rules) = before.unwrap_or((0, Mode::Computer, Rules::CLASSIC));
        room().set(Room::Outside);
        untrack(|| {
            self.forget_bad_link();
            let setup = self.setup.get();
            if people::unfinished_of(Some(setup.player.id))
                .iter()
                .any(|saved| saved.round.id == id)
            {
                opening::resume(self, id);
            } else if (mode, rules) == (setup.mode, setup.rules) {
                self.new_game();
            } else {
                self.send(Event::Configure(Setup {
                    mode,
                    rules,
                    ..setup
                }));
            }
        });
    }
}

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
        View::Room(_) => {}
        _ => untrack(|| session.forget_bad_link()),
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
