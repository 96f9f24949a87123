use std::hash::Hasher;

use quatre_engine::Outcome;
use quatre_engine::rules::{AnyGame, Move};
use serde::{Deserialize, Serialize};

use crate::{
    GameId, Opponent, Seats,
    game::{Forfeit, Round, SeriesEntry},
    people::PersonId,
};

/// A game that someone here played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// Its id. A game counts once, by its first ending unless that is revised.
    pub id: GameId,
    /// Its moves.
    pub moves: AnyGame,
    /// Who played.
    pub seats: Seats,
    /// The person who had each colour. Earlier releases stored only the seats' names.
    #[serde(default, skip_serializing_if = "is_nobody")]
    pub people: [Option<PersonId>; 2],
    /// The id that it shares with another ending, which it reached on another device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork_of: Option<GameId>,
    /// How many of its moves were given rather than played.
    pub began: usize,
    /// Whether a player had help.
    pub assisted: bool,
    /// The loss that ended it early, if one did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// The series that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<SeriesEntry>,
    /// How many of its endings this one replaces. The two players of a live game may end it at once, each in their own way.
    #[serde(default, skip_serializing_if = "is_first")]
    pub revision: u16,
    /// Whether it comes from version 1, whose tallies and records already stand for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tallied: bool,
}

impl Played {
    /// What the journal keeps of `round`, if it is over and counts.
    pub fn of(round: &Round) -> Option<Self> {
        let counts = round.counts() && round.seats.count_here() && round.outcome().is_some();
        counts.then(|| Self {
            id: round.id,
            moves: round.game(),
            seats: round.seats.clone(),
            people: round.people,
            fork_of: None,
            began: round.began,
            assisted: round.assisted,
            forfeit: round.forfeit,
            series: round.series,
            revision: 0,
            tallied: false,
        })
    }

    /// The same game as the room of `agreed` has ended it, if that is another ending.
    pub fn revised_by(&self, agreed: &Round) -> Option<Self> {
        let (moves, forfeit) = (agreed.game(), agreed.forfeit);
        let differs =
            agreed.outcome().is_some() && (&moves, forfeit) != (&self.moves, self.forfeit);
        differs.then(|| Self {
            moves,
            forfeit,
            revision: self.revision.saturating_add(1),
            ..self.clone()
        })
    }

    /// How it ended. The journal holds no game without an ending.
    pub fn outcome(&self) -> Option<Outcome> {
        Forfeit::outcome(&self.moves, self.forfeit)
    }

    /// Whether it may go to another person. The friend's device counts a live game for whoever had
    /// the seat, and the two must agree.
    pub fn can_be_given(&self) -> bool {
        self.series.is_none() || !self.seats.is_remote()
    }

    /// What tells this ending from the game's others, whichever id it has on this device. It is
    /// stored, and is worked out for every old game whenever the people are, so it builds no text.
    pub(crate) fn ending(&self) -> GameId {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&self.fork_of.unwrap_or(self.id).to_le_bytes());
        for &play in self.moves.moves() {
            hasher.write_u8(match play {
                Move::Drop(column) => column + 1,
                Move::Pop(column) => column + 16,
                Move::Draw => 32,
            });
        }
        hasher.write_u8(self.forfeit.map_or(0, |forfeit| 8 + forfeit.loser() as u8));
        hasher.finish() & ((1 << 52) - 1)
    }

    /// The opponent beaten and the player's discs, if it is a win that can set a record.
    pub fn record_claim(&self) -> Option<(Opponent, u32)> {
        let (opponent, side) = self.seats.against()?;
        let earned =
            !self.assisted && self.began == 0 && self.moves.outcome() == Some(Outcome::Win(side));
        earned.then(|| (opponent, self.moves.ply().div_ceil(2) as u32))
    }
}

fn is_first(revision: &u16) -> bool {
    *revision == 0
}

pub(crate) fn is_nobody(people: &[Option<PersonId>; 2]) -> bool {
    *people == [None, None]
}
