use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{Outcome, Player, Position, solver::Score};

/// What perfect play holds for the side to move. The greater outlook is the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// It wins with this many more discs.
    Win(u8),
    /// Nobody wins.
    Draw,
    /// The opponent wins with this many more discs: 0 if it already has.
    Loss(u8),
}

impl Outlook {
    /// The outlook that `score` means, as the score of `position` or of one of its columns.
    pub fn of(score: Score, position: Position) -> Self {
        match score.moves_to_win(position) {
            None => Self::Draw,
            Some(moves) if score > Score::DRAW => Self::Win(moves as u8),
            Some(moves) => Self::Loss(moves as u8),
        }
    }

    /// The outlook of a finished game, or of one that the next disc wins.
    pub fn evident(position: Position) -> Option<Self> {
        match position.outcome() {
            Some(Outcome::Win(_)) => Some(Self::Loss(0)),
            Some(Outcome::Draw) => Some(Self::Draw),
            None => {
                let wins = position.threats(position.turn()) & position.playable();
                (!wins.is_empty()).then_some(Self::Win(1))
            }
        }
    }

    /// The outlook of the move that led here, for the side that played it.
    #[must_use]
    pub const fn one_move_earlier(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Win(moves + 1),
        }
    }

    /// The result without its distance: 1, 0 or -1.
    pub const fn sign(self) -> i8 {
        match self {
            Self::Win(_) => 1,
            Self::Draw => 0,
            Self::Loss(_) => -1,
        }
    }

    /// Who wins, if this is the outlook of `side`.
    pub const fn winner(self, side: Player) -> Option<Player> {
        match self {
            Self::Win(_) => Some(side),
            Self::Draw => None,
            Self::Loss(_) => Some(side.opponent()),
        }
    }

    /// How many more discs the winner plays.
    pub const fn moves(self) -> Option<u8> {
        match self {
            Self::Win(moves) | Self::Loss(moves) => Some(moves),
            Self::Draw => None,
        }
    }
}

impl Ord for Outlook {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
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
