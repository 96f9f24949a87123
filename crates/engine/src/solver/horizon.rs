//! The last plies before it is too late to reach a target.
//!
//! A target is a deadline. One side, the *attacker*, must win by a certain ply, and the other only
//! has to last beyond it. Half the nodes of a proof lie within four plies of that deadline, where
//! trying every move costs less than a frame, the table and an order would.

use num_traits::ConstZero;

use super::{
    children::Children,
    layout::{Bits, Layout},
    node::Node,
};

/// With at most this many [`plies_left`], [`bound`] has the answer.
pub const PLIES: usize = 4;

/// How many discs are dropped before the attacker's last chance to win: an even number if the
/// attacker is to move. It is 2 or more wherever [`Node::bounds`] leave `target` open.
#[inline]
pub fn plies_left<L: Layout>(layout: &L, node: &Node<L>, target: i8) -> usize {
    let mover_attacks = target > 0;
    let attacker_target = if mover_attacks { target } else { 1 - target };
    let last_chance = layout.cells() + 1 - 2 * attacker_target as usize;
    let plies = last_chance.saturating_sub(node.ply);
    // The attacker drops every other disc.
    plies.saturating_sub((plies + usize::from(!mover_attacks)) % 2)
}

/// A lower bound that reaches `target` or an upper bound that does not, if the deadline is near.
/// `node`'s own [`bounds`](Node::bounds) must leave `target` open.
#[inline(always)]
pub fn bound<L: Layout>(layout: &L, node: &Node<L>, target: i8) -> Option<i8> {
    let reached = match plies_left(layout, node, target) {
        2 => wins_in_two(layout, node),
        3 => escapes(layout, node),
        PLIES => {
            let mut children = Children::default();
            children.expand(layout, node);
            if !children.select(|child| !child.moves.any()).is_empty() {
                return Some(layout.win_at(node.ply + 2));
            }
            wins_in_three(layout, &children)
        }
        _ => return None,
    };
    Some(if reached { target } else { target - 1 })
}

/// Whether a move leaves no safe reply, so that the mover wins with its second disc from now.
#[inline(always)]
fn wins_in_two<L: Layout>(layout: &L, node: &Node<L>) -> bool {
    let mut winning_cells = L::Bits::ZERO;
    for lane in 0..L::LANES {
        let cell = node.moves & layout.lane(lane);
        if L::IS_VECTORISED {
            let has_reply = node.play(layout, cell).moves.any();
            winning_cells = winning_cells | if has_reply { L::Bits::ZERO } else { cell };
        } else if cell.any() && !node.play(layout, cell).moves.any() {
            return true;
        }
    }
    winning_cells.any()
}

/// Whether a move keeps the opponent from winning in two.
#[inline(always)]
fn escapes<L: Layout>(layout: &L, node: &Node<L>) -> bool {
    let mut moves = node.moves;
    while moves.any() {
        let lowest = moves ^ moves.without_lowest();
        if !wins_in_two(layout, &node.play(layout, lowest)) {
            return true;
        }
        moves = moves ^ lowest;
    }
    false
}

/// Whether a move leaves no escape.
#[inline(always)]
fn wins_in_three<L: Layout>(layout: &L, children: &Children<L>) -> bool {
    for lane in children.select(|_| true) {
        if !escapes(layout, &children.get(lane)) {
            return true;
        }
    }
    false
}
