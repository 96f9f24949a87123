//! What a game for two at one device has of its own. A view that asks follows each answer.

mod face_to_face;
mod table;

use quatre_club::{Series, Standing, people::told_apart};
use quatre_engine::Player;

pub use self::{
    face_to_face::{FaceToFace, TableEnd},
    table::Table,
};
use crate::{
    prelude::*,
    state::{figures::figures, journal, people::person, session::session},
};

/// Whether the device lies flat between two people.
pub fn is_face_to_face() -> bool {
    session().setup.read().face_to_face && session().seats.read().are_both_here()
}

/// Whether the board is empty, and the two have changed colours since their last game.
pub fn has_swapped() -> bool {
    let has_played = |(terms, standing): &(Series, Standing)| {
        terms.swap && (!standing.is_empty() || terms.first == Player::Yellow)
    };
    session().game.read().ply() == 0 && figures().pair.read().as_ref().is_some_and(has_played)
}

/// The colour of whoever is shown on the left. Each person keeps their place from game to game: it is
/// the colours that move.
pub fn left_side() -> Player {
    session().round(|round| {
        let first = round.series.map(|entry| entry.first);
        first.or(round.seats.own_side()).unwrap_or(Player::Red)
    })
}

/// The colour of whoever is at `place`, which is 0 on the left and 1 on the right.
pub fn side_at(place: usize) -> Player {
    [left_side(), left_side().opponent()][place]
}

/// 0 if `side` is on the left, and 1 if it is on the right.
pub fn place_of(side: Player) -> usize {
    usize::from(side != left_side())
}

/// What `look` sees in the terms of the two who play. A game outside any series goes by those of the sheet.
pub fn terms<T>(look: impl FnOnce(&Series) -> T) -> T {
    match &*figures().pair.read() {
        Some((terms, _)) => look(terms),
        None => look(&session().setup.read().series),
    }
}

/// The animal of whoever plays `side` here, once the journal has said which it is.
pub fn emblem(side: Player) -> Option<u8> {
    fn by_colour() -> [Option<u8>; 2] {
        let (seats, people) = (session().seats.get(), session().round(|round| round.people));
        let own = |side: Player| people[side as usize].map(|id| person(id, |person| person.emblem));
        if !seats.are_both_here() {
            return Player::BOTH.map(own);
        }
        let or_guests = |side| own(side).unwrap_or(terms(|terms| terms.guests.0[place_of(side)]));
        let by_place = told_apart([0, 1].map(side_at).map(or_guests));
        Player::BOTH.map(|side| Some(by_place[place_of(side)]))
    }
    #[derive(Clone, Copy)]
    struct Emblems(Memo<[Option<u8>; 2]>);
    let Emblems(emblems) = lasting(|| Emblems(memo(by_colour)));
    emblems.get()[side as usize].filter(|_| journal::is_loaded())
}
