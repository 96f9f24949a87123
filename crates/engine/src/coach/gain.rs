//! What a side can force in a few moves, whatever the defence. Plain minimax finds it.

use serde::{Deserialize, Serialize};

use super::Plan;
use crate::{Cells, Column, Outcome, Player, Position, board::bits, rules::AnyPosition};

/// How many of the attacker's moves a person can be asked to see ahead.
pub const SIGHT: u8 = 4;

/// Something worth forcing. A win always does in place of another gain, and stacked threats in
/// place of a threat on one's own rows. Only the classic game has other gains than a win.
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
    pub(super) fn threats(self, position: AnyPosition) -> Cells {
        Cells::of_classic(
            position
                .classic()
                .map_or(0, |position| self.threat_bits(position)),
        )
    }

    fn threat_bits(self, position: Position) -> u64 {
        if self == Self::Plan {
            return Plan::of_classic(position)
                .map_or(0, |plan| (plan.fours & plan.winners_cells).classic());
        }
        let owner = position.turn().opponent();
        let own = position.threat_bits(owner);
        if self == Self::Win || own == 0 {
            return 0;
        }
        let enemy = position.threat_bits(owner.opponent());
        let unopposed = own & !bits::over(enemy);
        let lower = unopposed & !enemy & (own >> 1);
        if lower != 0 || self == Self::StackedThreats {
            return lower | (lower << 1);
        }
        unopposed & own_rows(owner) & !bits::playable(position.occupied_bits())
    }

    /// Whether the side that has just moved has this, or gets it with at most `moves` more discs.
    pub(super) fn is_unstoppable(self, position: AnyPosition, moves: u8) -> bool {
        match position.classic() {
            Some(position) => position.cannot_stop(self, moves),
            None => self == Self::Win && position.cannot_stop(self, moves),
        }
    }
}

const fn own_rows(player: Player) -> u64 {
    match player {
        Player::Red => bits::ODD_ROWS,
        Player::Yellow => bits::EVEN_ROWS,
    }
}

/// A position to search. The classic game's own type is several times quicker.
trait Minimax: Copy {
    fn can_win_now(self) -> bool;
    /// Whether the side that has just moved has `gain`.
    fn has_allowed(self, gain: Gain) -> bool;
    fn children(self) -> impl Iterator<Item = Self>;

    /// Whether the side to move gets `gain` with at most `moves` discs.
    fn can_force(self, gain: Gain, moves: u8) -> bool {
        if moves == 0 || self.can_win_now() {
            return moves > 0;
        }
        (moves > 1 || gain != Gain::Win)
            && self
                .children()
                .any(|next| next.cannot_stop(gain, moves - 1))
    }

    fn cannot_stop(self, gain: Gain, moves: u8) -> bool {
        let mut replies = self.children().peekable();
        !self.can_win_now()
            && (self.has_allowed(gain)
                || (moves > 0
                    && replies.peek().is_some()
                    && replies.all(|next| next.can_force(gain, moves))))
    }
}

impl Minimax for Position {
    fn can_win_now(self) -> bool {
        self.threat_bits(self.turn()) & bits::playable(self.occupied_bits()) != 0
    }

    fn has_allowed(self, gain: Gain) -> bool {
        gain.threat_bits(self) != 0
    }

    fn children(self) -> impl Iterator<Item = Self> {
        Column::CENTRE_FIRST
            .into_iter()
            .filter(move |&column| self.has_room(column))
            .map(move |column| self.play_unchecked(column))
    }
}

impl Minimax for AnyPosition {
    fn can_win_now(self) -> bool {
        !self.wins().is_empty()
            || (self.rules().has_pops() && self.outcome() == Some(Outcome::Win(self.turn())))
    }

    fn has_allowed(self, _: Gain) -> bool {
        false
    }

    fn children(self) -> impl Iterator<Item = Self> {
        // Most moves leave the same threats, so a block is by far the likeliest to settle it.
        let (moves, blocks) = (self.moves(), self.winning_moves(self.turn().opponent()));
        let others = moves.iter().filter(move |&cell| !blocks.contains(cell));
        (moves & blocks)
            .iter()
            .chain(others)
            .map(move |cell| self.play_at(cell))
    }
}
