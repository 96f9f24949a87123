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
//! f ? ? f     x  occupied              an even number of them. The side that fills the
//! l x x l                              last cell has that; the other needs a column
//!                                      that ends at its threat on a lower cell.
//! ```

use super::{
    layout::{Bits, Layout},
    node::Node,
};
use num_traits::{ConstOne, PrimInt};

/// How the free cells fall when the waiter follows the mover.
pub struct FollowUp<L: Layout> {
    /// The mover's discs, and every cell it might get.
    leader: L::Bits,
    /// The waiter's discs, and every cell it is sure to get.
    follower: L::Bits,
    /// The threats the waiter is sure to get.
    wins: L::Bits,
    /// The free cells that can be played before one of those.
    reachable: L::Bits,
}

impl<L: Layout> FollowUp<L> {
    /// The side that fills the last cell follows on the upper rows. On the classic board it is Yellow.
    #[inline(always)]
    pub fn by_last(layout: &L, node: &Node<L>) -> Self {
        Self::on_rows(layout, node, layout.upper_rows())
    }

    /// The other side follows on the lower rows of one column, up to its threat, and on the upper
    /// rows elsewhere. `node` must have [`lower_threats`].
    #[inline(always)]
    pub fn by_other(layout: &L, node: &Node<L>) -> Self {
        let index = lower_threats(layout, node).trailing_zeros() as usize / L::STRIDE;
        let column = ((L::Bits::ONE << L::STRIDE) - L::Bits::ONE) << (index * L::STRIDE);
        Self::on_rows(
            layout,
            node,
            layout.upper_rows() ^ (column & layout.board()),
        )
    }

    #[inline(always)]
    fn on_rows(layout: &L, node: &Node<L>, upper_cells: L::Bits) -> Self {
        let paired_upper = upper_cells & !layout.playable(node.occupied);
        let wins = node.waiter_threats & paired_upper;
        let reachable = layout.board() & !node.occupied & !layout.above(wins);
        Self {
            leader: node.mover | (reachable & !paired_upper),
            follower: node.waiter() | (reachable & paired_upper),
            wins: wins & reachable,
            reachable,
        }
    }

    /// Whether the leader has no way to make a line.
    #[inline(always)]
    pub fn holds(&self, layout: &L) -> bool {
        !layout.has_line(self.leader)
    }

    /// The least the follower scores, if the strategy [`holds`](Self::holds) from `ply` on.
    pub fn score(&self, layout: &L, ply: usize) -> i8 {
        if self.wins.any() {
            // The leader can put it off until a single winning cell is left to reach.
            let other_cells = self.reachable.count_ones() - 2 * self.wins.count_ones();
            layout.win_at(ply + other_cells as usize + 1)
        } else {
            layout.has_line(self.follower).into()
        }
    }
}

/// The waiter's threats on lower rows that the mover cannot block yet.
#[inline(always)]
pub fn lower_threats<L: Layout>(layout: &L, node: &Node<L>) -> L::Bits {
    node.waiter_threats & !layout.upper_rows() & !layout.playable(node.occupied)
}
