//! Help for one player, in steps, so that a child and an adult can have an even game.

mod offer;
mod warning;

use serde::{Deserialize, Serialize};

pub use self::{offer::WinningRun, warning::Warning};

/// How much help a player has. Each step includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    /// They are on their own.
    #[default]
    None,
    /// They are told of a four to take or to block.
    Fours,
    /// They are stopped before a move that loses within three of the opponent's.
    Traps,
    /// Twice in a game, they are given the solver's move when they are about to throw away a win.
    TwoRescues,
    /// The same, five times.
    FiveRescues,
}

impl Help {
    /// Every step, from none to the most.
    pub const ALL: [Self; 5] = [
        Self::None,
        Self::Fours,
        Self::Traps,
        Self::TwoRescues,
        Self::FiveRescues,
    ];

    /// How many rescues it gives in a game.
    pub const fn rescues(self) -> usize {
        match self {
            Self::None | Self::Fours | Self::Traps => 0,
            Self::TwoRescues => 2,
            Self::FiveRescues => 5,
        }
    }

    /// Whether it is no help.
    pub const fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    fn more(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    fn less(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }
}
