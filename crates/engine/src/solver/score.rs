use std::{cmp::Ordering, fmt, ops};

use serde::{Deserialize, Serialize};

use crate::rules::AnyPosition;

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
/// A draw is 0, a win on move *n* is (cells + 2 − *n*) / 2, and a loss is the negative of that. On the
/// classic board a win is thus 22 minus the winner's discs. Negating a score gives the opponent's view.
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

impl Score {
    /// Neither side can force a win.
    pub const DRAW: Self = Self(0);
    /// A win with the fourth disc, on the largest board.
    pub const MAX: Self = Self(33);
    /// The loss to such a win.
    pub const MIN: Self = Self(-33);

    /// The score `value`, from -33 to 33.
    pub const fn new(value: i8) -> Option<Self> {
        if Self::MIN.0 <= value && value <= Self::MAX.0 {
            Some(Self(value))
        } else {
            None
        }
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
    pub fn plies_left(self, position: impl Into<AnyPosition>) -> usize {
        let position = position.into();
        let (cells, ply) = (position.rules().cells(), position.ply());
        let Some(margin) = usize::from(self.0.unsigned_abs()).checked_sub(1) else {
            return cells - ply;
        };
        let plies = cells.saturating_sub(2 * margin + ply);
        // The last disc is the winner's.
        plies.saturating_sub((plies + usize::from(self.0 > 0)) % 2)
    }

    /// How many of those discs are the winner's, whichever side that is; `None` for a draw.
    pub fn moves_to_win(self, position: impl Into<AnyPosition>) -> Option<usize> {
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
        Self::new(value).ok_or("a score is a number from -33 to 33")
    }
}
