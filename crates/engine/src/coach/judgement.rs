//! What a move is worth, and the test of whether it is bad.

use serde::{Deserialize, Serialize};

use super::{Outlook, SIGHT};

/// In a lost game, a move that shortens the defence by this many moves is bad.
const COLLAPSE: u8 = 3;

/// The grade of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// No move is better.
    Best,
    /// It keeps the result, though it wins later or loses sooner.
    Good,
    /// It turns a win into a draw, or a draw into a loss.
    Mistake,
    /// It turns a win into a loss.
    Blunder,
    /// Its result or the best move's is not known.
    Unproved,
}

impl Mark {
    /// Whether the move changes the result.
    pub const fn is_error(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }
}

/// A move beside the best one, both seen by the side that plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// What the move leads to.
    pub played: Outlook,
    /// What the best move leads to.
    pub best: Outlook,
}

impl Judgement {
    /// The move's grade.
    pub fn mark(self) -> Mark {
        match self.best.sign() - self.played.sign() {
            _ if !self.best.is_proved() || !self.played.is_proved() => Mark::Unproved,
            2 => Mark::Blunder,
            1 => Mark::Mistake,
            _ if self.played == self.best => Mark::Best,
            _ => Mark::Good,
        }
    }

    /// Whether the move throws something away: the result, a four that was there to be made or, in
    /// a lost game, a good part of the defence. A move that is proved not to be bad is *sound*.
    ///
    /// Every screen judges by this test, so that no two disagree. Whatever is unproved counts for the move.
    pub fn is_bad(self) -> bool {
        let (best, played) = (self.best.at_worst(), self.played.at_best());
        match (best, played) {
            (Outlook::Loss(longest), Outlook::Loss(left)) => {
                left < longest && (left <= SIGHT || longest - left >= COLLAPSE)
            }
            (Outlook::Win(1), played) => played != best,
            _ => best.sign() > played.sign(),
        }
    }
}
