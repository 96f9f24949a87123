//! What the player can set of how the Apprentice plays and trains.

use serde::{Deserialize, Serialize};

/// The most plies that can be drawn at random at the start of a self-play game.
pub const MAX_RANDOM_PLIES: u8 = 12;
/// The random plies of the classic method, unless others are asked for.
pub(super) const CLASSIC_RANDOM_PLIES: u8 = 4;

/// What the Apprentice goes by, once it has neither a win nor a block to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Its experience of opponents, then what its network and its self-play lead it to expect.
    #[default]
    Intuition,
    /// Statistics alone.
    Classic,
}

/// How the Apprentice plays and trains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Approach {
    /// What it goes by. Classic self-play leaves the intuition as it is.
    pub style: Style,
    /// How many plies of a self-play game are random, wins and blocks apart. `None` leaves it to
    /// the style: four for the classic method, and up to two with intuition.
    pub random_plies: Option<u8>,
}
