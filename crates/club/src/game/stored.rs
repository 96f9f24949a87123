//! A [`Round`] as it is stored, where four fields stand for its [`Origin`].

use quatre_engine::Player;
use quatre_engine::rules::AnyGame;
use serde::{Deserialize, Serialize};

use super::{Clock, Forfeit, Origin, Round, SeriesEntry};
use crate::{GameId, Seat, Seats, journal::is_nobody, people::PersonId};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredRound {
    id: GameId,
    seats: Seats,
    #[serde(default, skip_serializing_if = "is_nobody")]
    people: [Option<PersonId>; 2],
    line: AnyGame,
    ply: usize,
    began: usize,
    assisted: bool,
    linked: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    requested: bool,
    counts: bool,
    forfeit: Option<Forfeit>,
    series: Option<SeriesEntry>,
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    room: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rescues: Vec<usize>,
}

impl From<StoredRound> for Round {
    fn from(stored: StoredRound) -> Self {
        let origin = match stored.room {
            Some(invitation) => Origin::Room(invitation),
            None if !stored.counts => Origin::AlreadyOver,
            None if stored.linked => Origin::Link,
            None if stored.requested => Origin::Requested,
            None => Origin::Usual,
        };
        // Earlier releases stored only names.
        let person = |side: Player| match &stored.seats[side] {
            Seat::Here(name) => stored.people[side as usize].or_else(|| PersonId::of_name(name)),
            _ => None,
        };
        Self {
            people: Player::BOTH.map(person),
            id: stored.id,
            seats: stored.seats,
            line: stored.line,
            ply: stored.ply,
            began: stored.began,
            assisted: stored.assisted,
            origin,
            forfeit: stored.forfeit,
            series: stored.series,
            clock: stored.clock,
            rescues: stored.rescues,
        }
    }
}

impl From<Round> for StoredRound {
    fn from(round: Round) -> Self {
        Self {
            linked: round.has_link(),
            requested: round.origin != Origin::Usual && round.seats.against().is_some(),
            counts: round.counts(),
            room: round.room().map(str::to_owned),
            id: round.id,
            seats: round.seats,
            people: round.people,
            line: round.line,
            ply: round.ply,
            began: round.began,
            assisted: round.assisted,
            forfeit: round.forfeit,
            series: round.series,
            clock: round.clock,
            rescues: round.rescues,
        }
    }
}
