use serde::{Deserialize, Serialize};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Moves first.
    Red,
    /// Moves second.
    Yellow,
}

impl Player {
    /// Both sides, in playing order.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Yellow];

    /// The side that moves once `ply` discs are down.
    pub const fn at_ply(ply: usize) -> Self {
        if ply.is_multiple_of(2) {
            Self::Red
        } else {
            Self::Yellow
        }
    }

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }

    /// The side's name in commands, links and stored data.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// This side has four in a row.
    Win(Player),
    /// The board is full and nobody has.
    Draw,
}
