use quatre_engine::rules::AnyGame;
use quatre_engine::{Outcome, Player};
use serde::{Deserialize, Serialize};

/// A loss with no four on the board. Each names the side that lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Forfeit {
    /// This side gave up.
    Resigned(Player),
    /// This side's clock ran out.
    OutOfTime(Player),
}

impl Forfeit {
    /// The side that lost.
    pub const fn loser(self) -> Player {
        match self {
            Self::Resigned(side) | Self::OutOfTime(side) => side,
        }
    }

    /// How a game with these `moves` and this `forfeit` ended, if it has.
    pub fn outcome(moves: &AnyGame, forfeit: Option<Self>) -> Option<Outcome> {
        let by_forfeit = forfeit.map(|forfeit| Outcome::Win(forfeit.loser().opponent()));
        moves.outcome().or(by_forfeit)
    }
}

/// Results counted by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// Red's wins.
    pub red: u32,
    /// Yellow's wins.
    pub yellow: u32,
    /// Draws.
    pub draws: u32,
}

impl Counts {
    /// Counts one more game.
    pub fn add(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Win(Player::Red) => &mut self.red,
            Outcome::Win(Player::Yellow) => &mut self.yellow,
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }

    /// The wins of `side`.
    pub const fn wins(self, side: Player) -> u32 {
        match side {
            Player::Red => self.red,
            Player::Yellow => self.yellow,
        }
    }

    /// Applies `join` to each count and its like in `other`.
    #[must_use]
    pub fn zip_with(self, other: Self, join: fn(u32, u32) -> u32) -> Self {
        Self {
            red: join(self.red, other.red),
            yellow: join(self.yellow, other.yellow),
            draws: join(self.draws, other.draws),
        }
    }
}
