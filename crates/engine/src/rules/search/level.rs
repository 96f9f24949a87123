use serde::{Deserialize, Serialize};

use crate::{
    ladder::Rung,
    rules::{LONGEST_GAME, Rules},
};

/// The computer's strengths under other rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Two plies, and five moves in six at random.
    Chick,
    /// Two plies, and two moves in three at random.
    Bunny,
    /// Two plies, and one move in three at random.
    Easy,
    /// Four plies.
    Medium,
    /// Eight plies.
    Hard,
    /// The solver's move as soon as it can prove the result in its time. Until then, as far as that time allows.
    Strongest,
}

impl Level {
    /// The level that plays for `rung`, the nearest to it in sight.
    pub fn of(rung: Rung) -> Self {
        match rung.number() {
            ..=1 => Self::Chick,
            2 => Self::Bunny,
            3..=5 => Self::Easy,
            6 | 7 => Self::Medium,
            8 | 9 => Self::Hard,
            _ => Self::Strongest,
        }
    }

    /// The rung whose name and face it has under `rules`. The strongest is the one below Perfect where it is not always that.
    pub fn rung(self, rules: Rules) -> Rung {
        match self {
            Self::Chick => Rung::FIRST,
            Self::Bunny => Rung::ALL[1],
            Self::Easy => Rung::EASY,
            Self::Medium => Rung::MEDIUM,
            Self::Hard => Rung::HARD,
            Self::Strongest if is_always_solved(rules) => Rung::PERFECT,
            Self::Strongest => Rung::ALL[Rung::COUNT - 2],
        }
    }

    /// How many plies it looks ahead, and the megabytes of its table.
    pub(super) const fn sight(self) -> (usize, usize) {
        match self {
            Self::Chick | Self::Bunny | Self::Easy => (2, 1),
            Self::Medium => (4, 1),
            Self::Hard => (8, 4),
            Self::Strongest => (LONGEST_GAME, 16),
        }
    }

    /// How many of its moves in twelve are at random.
    pub(super) const fn carelessness(self) -> u32 {
        match self {
            Self::Chick => 10,
            Self::Bunny => 8,
            Self::Easy => 4,
            Self::Medium | Self::Hard | Self::Strongest => 0,
        }
    }
}

/// Whether the solver proves any position under `rules` in about a second.
const fn is_always_solved(rules: Rules) -> bool {
    let most_cells = if rules.line() == 4 { 30 } else { 25 };
    !rules.has_pops() && rules.cells() <= most_cells
}
