use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{Outcome, Player, rules::AnyPosition, solver::Score};

/// What perfect play holds for the side to move. Outlooks are ordered by what they promise [at worst](Self::at_worst).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// It wins with this many more discs.
    Win(u8),
    /// Nobody wins.
    Draw,
    /// The opponent wins with this many more discs: 0 if it already has.
    Loss(u8),
    /// All that is proved is that neither side can force a win with this many more discs.
    Unproved(u8),
}

impl Outlook {
    /// The outlook that `score` means, as the score of `position` or of one of its columns.
    pub fn of(score: Score, position: impl Into<AnyPosition>) -> Self {
        match score.moves_to_win(position) {
            None => Self::Draw,
            Some(moves) if score > Score::DRAW => Self::Win(moves as u8),
            Some(moves) => Self::Loss(moves as u8),
        }
    }

    /// The outlook of `position`, whose score is known to be from `lowest` to `highest`.
    pub(super) fn between(lowest: Score, highest: Score, position: AnyPosition) -> Self {
        let quickest = [lowest.min(Score::DRAW), highest.max(Score::DRAW)];
        let moves = quickest
            .iter()
            .filter_map(|score| score.moves_to_win(position));
        match moves.min() {
            Some(moves) if lowest < highest => Self::Unproved(moves.saturating_sub(1) as u8),
            _ => Self::of(lowest, position),
        }
    }

    /// The least score that is as good in `position`, where the game must not be over.
    pub(super) fn least_score(self, position: AnyPosition) -> i8 {
        let free = (position.rules().cells() - position.ply()) as i32;
        let score = match self.at_worst() {
            Self::Win(moves) => ((free + 3) / 2 - i32::from(moves)).max(1),
            Self::Loss(moves) => (i32::from(moves) - (free + 2) / 2).min(0),
            _ => 0,
        };
        score as i8
    }

    /// The outlook of the side that would be to move after a game with this `outcome`.
    pub(super) fn of_outcome(outcome: Outcome, turn: Player) -> Self {
        match outcome {
            // In PopOut, a pop can make the opponent's line.
            Outcome::Win(winner) if winner == turn => Self::Win(0),
            Outcome::Win(_) => Self::Loss(0),
            Outcome::Draw => Self::Draw,
        }
    }

    /// The outlook of a finished game, or of one that the next move wins.
    pub fn evident(position: impl Into<AnyPosition>) -> Option<Self> {
        let position = position.into();
        match position.outcome() {
            Some(outcome) => Some(Self::of_outcome(outcome, position.turn())),
            None => (!position.wins().is_empty()).then_some(Self::Win(1)),
        }
    }

    /// Whether the result is known.
    pub const fn is_proved(self) -> bool {
        !matches!(self, Self::Unproved(_))
    }

    /// The worst that it can turn out to be.
    #[must_use]
    pub const fn at_worst(self) -> Self {
        match self {
            Self::Unproved(moves) => Self::Loss(moves + 1),
            _ => self,
        }
    }

    /// The best that it can turn out to be. A win with the next disc is never unproved.
    #[must_use]
    pub fn at_best(self) -> Self {
        match self {
            Self::Unproved(moves) => Self::Win(moves.max(1) + 1),
            _ => self,
        }
    }

    /// Whether it is proved to be better than `other`.
    pub fn beats(self, other: Self) -> bool {
        self.at_worst() > other.at_best()
    }

    /// The outlook of the move that led here, for the side that played it.
    #[must_use]
    pub const fn one_move_earlier(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves),
            Self::Draw | Self::Unproved(_) => self,
            Self::Loss(moves) => Self::Win(moves + 1),
        }
    }

    /// The result without its distance: 1 for a proved win, -1 for a proved loss, or else 0.
    pub const fn sign(self) -> i8 {
        match self {
            Self::Win(_) => 1,
            Self::Draw | Self::Unproved(_) => 0,
            Self::Loss(_) => -1,
        }
    }

    /// Who wins, if this is the outlook of `side`.
    pub const fn winner(self, side: Player) -> Option<Player> {
        match self {
            Self::Win(_) => Some(side),
            Self::Draw | Self::Unproved(_) => None,
            Self::Loss(_) => Some(side.opponent()),
        }
    }

    /// How many more discs the winner plays.
    pub const fn moves(self) -> Option<u8> {
        match self {
            Self::Win(moves) | Self::Loss(moves) => Some(moves),
            Self::Draw | Self::Unproved(_) => None,
        }
    }
}

impl Ord for Outlook {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Unproved(_), _) | (_, Self::Unproved(_)) => {
                (self.at_worst().cmp(&other.at_worst()))
                    .then(other.is_proved().cmp(&self.is_proved()))
            }
            (Self::Win(own), Self::Win(other)) => other.cmp(own),
            (Self::Loss(own), Self::Loss(other)) => own.cmp(other),
            _ => self.sign().cmp(&other.sign()),
        }
    }
}

impl PartialOrd for Outlook {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
