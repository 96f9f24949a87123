use std::{cmp::Ordering, fmt, ops};

use serde::{Deserialize, Serialize};

use crate::{Outcome, Position, board::CELL_COUNT};

/// What perfect play leads to, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move can force a win.
    Win,
}

/// The exact value of a position for the side to move, in Pascal Pons's convention.
///
/// A draw is 0, a win is 22 minus the discs the winner has played when the game ends, and a loss
/// is the negative of that. Negating a score gives the opponent's view.
///
/// ```
/// use quatre_engine::{Game, solver::{Score, Verdict}};
///
/// let position = "4455".parse::<Game>()?.position();
/// let score = Score::new(18).unwrap();
/// assert_eq!(score.verdict(), Verdict::Win);
/// assert_eq!(score.moves_to_win(position), Some(2));
/// assert_eq!(score.plies_left(position), 3);
/// # Ok::<(), quatre_engine::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i8", into = "i8")]
pub struct Score(pub(super) i8);

/// The score of a win by the disc dropped when `ply` discs are on the board; 0 past the end.
#[inline]
pub(super) const fn win_at(ply: usize) -> i8 {
    (CELL_COUNT as i8 + 1 - ply as i8) / 2
}

impl Score {
    /// Neither side can force a win.
    pub const DRAW: Self = Self(0);
    /// A win with the fourth disc.
    pub const MAX: Self = Self(18);
    /// A loss to the opponent's fourth disc.
    pub const MIN: Self = Self(-18);

    /// The score `value`, from -18 to 18.
    pub const fn new(value: i8) -> Option<Self> {
        if Self::MIN.0 <= value && value <= Self::MAX.0 {
            Some(Self(value))
        } else {
            None
        }
    }

    /// The score of a finished game, for the side that would move next.
    pub fn of_finished(position: Position) -> Option<Self> {
        position.outcome().map(|outcome| match outcome {
            Outcome::Win(_) => Self(-win_at(position.ply() - 1)),
            Outcome::Draw => Self::DRAW,
        })
    }

    /// The score as a number.
    pub const fn get(self) -> i8 {
        self.0
    }

    /// Win, draw or loss.
    pub fn verdict(self) -> Verdict {
        match self.0.cmp(&0) {
            Ordering::Less => Verdict::Loss,
            Ordering::Equal => Verdict::Draw,
            Ordering::Greater => Verdict::Win,
        }
    }

    /// How many discs both sides still drop, if this is the score of `position` or of one of its
    /// columns.
    pub fn plies_left(self, position: Position) -> usize {
        let ply = position.ply();
        let winner_is_red = (self.0 > 0) == ply.is_multiple_of(2);
        let last_ply = match usize::from(self.0.unsigned_abs()) {
            0 => CELL_COUNT,
            margin => CELL_COUNT + 2 - 2 * margin - usize::from(winner_is_red),
        };
        last_ply.saturating_sub(ply)
    }

    /// How many of those discs are the winner's, whichever side that is; `None` for a draw.
    pub fn moves_to_win(self, position: Position) -> Option<usize> {
        (self != Self::DRAW).then(|| self.plies_left(position).div_ceil(2))
    }
}

impl ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<Score> for i8 {
    fn from(score: Score) -> Self {
        score.0
    }
}

impl TryFrom<i8> for Score {
    type Error = &'static str;

    fn try_from(value: i8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a score is a number from -18 to 18")
    }
}
