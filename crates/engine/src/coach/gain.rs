//! What a side can force in a few moves, whatever the defence. Plain minimax finds it.

use serde::{Deserialize, Serialize};

use super::Plan;
use crate::{Cells, Column, Player, Position, board::bits};

/// How many of the attacker's moves a person can be asked to see ahead.
pub const SIGHT: u8 = 4;

/// Something worth forcing. A win always does in place of another gain, and stacked threats in
/// place of a threat on one's own rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Gain {
    /// Four in a row.
    Win,
    /// Two threats, one right on top of the other, with no enemy threat on or below the lower.
    StackedThreats,
    /// A threat that cannot be blocked yet, with no enemy threat below it, on a row that falls to
    /// its owner when the board fills up: an odd row for Red, an even row for Yellow.
    OwnRowThreat,
    /// A [`Plan`] that wins.
    Plan,
}

impl Gain {
    /// From the easiest to see to the hardest.
    pub(super) const ALL: [Self; 4] = [
        Self::Win,
        Self::StackedThreats,
        Self::OwnRowThreat,
        Self::Plan,
    ];

    /// Whether `other` does in place of this gain.
    pub(super) fn is_met_by(self, other: Self) -> bool {
        other == self
            || other == Self::Win
            || (self, other) == (Self::OwnRowThreat, Self::StackedThreats)
    }

    /// The free cells by which the side that has just moved has this gain, short of a win.
    pub(super) fn threats(self, position: Position) -> Cells {
        if self == Self::Plan {
            return Plan::of(position).map_or(Cells::NONE, |plan| plan.fours & plan.winners_cells);
        }
        let owner = position.turn().opponent();
        let own = u64::from(position.threats(owner));
        if self == Self::Win || own == 0 {
            return Cells::NONE;
        }
        let enemy = u64::from(position.threats(owner.opponent()));
        let unopposed = own & !bits::over(enemy);
        let lower = unopposed & !enemy & (own >> 1);
        if lower != 0 || self == Self::StackedThreats {
            return (lower | (lower << 1)).into();
        }
        (unopposed & own_rows(owner) & !u64::from(position.playable())).into()
    }

    /// Whether the side to move gets this with at most `moves` discs.
    fn is_forced(self, position: Position, moves: u8) -> bool {
        if moves == 0 || can_win_now(position) {
            return moves > 0;
        }
        (moves > 1 || self != Self::Win)
            && children(position).any(|next| self.is_unstoppable(next, moves - 1))
    }

    /// Whether the side that has just moved has this, or gets it with at most `moves` more discs.
    pub(super) fn is_unstoppable(self, position: Position, moves: u8) -> bool {
        if can_win_now(position) {
            return false;
        }
        !self.threats(position).is_empty()
            || (moves > 0
                && !position.playable().is_empty()
                && children(position).all(|next| self.is_forced(next, moves)))
    }
}

const fn own_rows(player: Player) -> u64 {
    match player {
        Player::Red => bits::ODD_ROWS,
        Player::Yellow => bits::EVEN_ROWS,
    }
}

fn can_win_now(position: Position) -> bool {
    !position.winning_moves(position.turn()).is_empty()
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    Column::CENTRE_FIRST
        .into_iter()
        .filter(move |&column| position.has_room(column))
        .map(move |column| position.play_unchecked(column))
}
