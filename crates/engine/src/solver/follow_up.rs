//! What the side that has just moved gets by always answering in the same column.
//!
//! The free cells of a column pair up from the top: the *leader* gets the lower cell of each pair
//! and the *follower* the upper. If the leader cannot connect four that way, the follower does not
//! lose, and no search is needed.
//!
//! ```text
//! f f f .     f  the follower's        A column ends at a threat that falls to the
//! l l l .     l  the leader's          follower, since the game does.
//! f f f F     F  the follower's threat
//! l l l l     ?  left over             Left-over cells answer each other, which takes
//! f ? ? f     x  occupied              an even number of them. Yellow always has that;
//! l x x l                              Red needs a column that ends on an odd row.
//! ```

use super::{
    node::{Node, above},
    score::win_at,
};
use crate::board::bits;

/// How the free cells fall when the waiter follows the mover.
pub struct FollowUp {
    /// The mover's discs, and every cell it might get.
    leader: u64,
    /// The waiter's discs, and every cell it is sure to get.
    follower: u64,
    /// The threats the waiter is sure to get.
    wins: u64,
    /// The free cells that can be played before one of those.
    reachable: u64,
}

impl FollowUp {
    /// Yellow follows on the even rows.
    #[inline]
    pub fn by_yellow(node: &Node) -> Self {
        Self::on_rows(node, bits::EVEN_ROWS)
    }

    /// Red follows on the odd rows of one column, up to its threat, and on the even rows elsewhere.
    /// `node` must have [`odd_threats`].
    #[inline]
    pub fn by_red(node: &Node) -> Self {
        let column = odd_threats(node).trailing_zeros() as usize / bits::STRIDE;
        Self::on_rows(node, bits::EVEN_ROWS ^ bits::column(column))
    }

    #[inline]
    fn on_rows(node: &Node, upper_cells: u64) -> Self {
        let paired_upper = upper_cells & !bits::playable(node.occupied);
        let wins = node.waiter_threats & paired_upper;
        let reachable = bits::BOARD & !node.occupied & !above(wins);
        Self {
            leader: node.mover | (reachable & !paired_upper),
            follower: node.waiter() | (reachable & paired_upper),
            wins: wins & reachable,
            reachable,
        }
    }

    /// Whether the leader has no way to connect four.
    #[inline]
    pub fn holds(&self) -> bool {
        !bits::has_four(self.leader)
    }

    /// The least the follower scores, if the strategy [`holds`](Self::holds) from `ply` on.
    pub fn score(&self, ply: usize) -> i8 {
        if self.wins == 0 {
            bits::has_four(self.follower).into()
        } else {
            // The leader can put it off until a single winning cell is left to reach.
            let other_cells = self.reachable.count_ones() - 2 * self.wins.count_ones();
            win_at(ply + other_cells as usize + 1)
        }
    }
}

/// The waiter's threats on odd rows that the mover cannot block yet.
#[inline]
pub fn odd_threats(node: &Node) -> u64 {
    node.waiter_threats & bits::ODD_ROWS & !bits::playable(node.occupied)
}
