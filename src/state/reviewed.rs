//! Who played the game that a review was opened on. Its address holds only the moves, so that a link
//! to it gives away no name.

use quatre_club::Seats;
use quatre_engine::rules::AnyGame;

use crate::platform::storage::StoredText;

const REVIEWED: StoredText = StoredText::of_tab("reviewed");

/// Notes that the review of `game`, which `seats` played, is being opened.
pub fn note(game: &AnyGame, seats: &Seats) {
    REVIEWED.set(&serde_json::to_string(&(game, seats)).unwrap_or_default());
}

/// Who played `game`, if its review was opened from where they are named.
pub fn seats_of(game: &AnyGame) -> Option<Seats> {
    let (noted, seats): (AnyGame, Seats) = serde_json::from_str(&REVIEWED.get()?).ok()?;
    (noted == *game).then_some(seats)
}
