use serde::{Deserialize, Serialize};

use crate::rules::AnyGame;

/// Inside the search a win is worth this, less the number of the move that ends the game.
pub(super) const WIN: i32 = 10_000;

pub(super) const fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

pub(super) const fn is_decided(value: i32) -> bool {
    value.abs() > WIN / 2
}

/// What a move or a position gives the side to move. All but an estimate is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It wins within so many of its own moves.
    Win(usize),
    /// Neither side can force a win.
    Draw,
    /// It loses within so many of the opponent's moves: 0 if its own pop makes the opponent's line.
    Loss(usize),
    /// Nothing is proved. Above 0 it looks ahead, and an open line that lacks two discs is worth 6.
    Estimate(i32),
}

impl Verdict {
    pub(super) const fn of(value: i32, ply: usize, is_exact: bool) -> Self {
        let plies = ((WIN - value.abs()) as usize).saturating_sub(ply);
        match value {
            1.. if is_decided(value) => Self::Win(plies.div_ceil(2)),
            _ if is_decided(value) => Self::Loss(plies / 2),
            _ if is_exact => Self::Draw,
            _ => Self::Estimate(value),
        }
    }

    /// Pascal Pons's score, if this is proved of the move or the position that follows `game`. A win
    /// that comes after the board would have filled, in PopOut, is worth 1.
    pub fn score(self, game: &AnyGame) -> Option<i32> {
        let worth = |plies: usize| {
            ((game.rules().cells() + 2).saturating_sub(game.ply() + plies) / 2).max(1) as i32
        };
        match self {
            Self::Win(moves) => Some(worth(2 * moves - 1)),
            Self::Draw => Some(0),
            Self::Loss(moves) => Some(-worth((2 * moves).max(1))),
            Self::Estimate(_) => None,
        }
    }

    /// Whether the side to move is proved to lose.
    pub const fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }
}
