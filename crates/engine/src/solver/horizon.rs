//! The last plies before it is too late to reach a target.
//!
//! A target is a deadline. One side, the *attacker*, must win by a certain ply, and the other only
//! has to last beyond it. Half the nodes of a proof lie within four plies of that deadline, where
//! trying every move costs less than a frame, the table and an order would.

use super::{
    children::{COLUMNS, Children},
    node::Node,
    score::win_at,
};
use crate::board::CELL_COUNT;

/// With at most this many [`plies_left`], [`bound`] has the answer.
pub const PLIES: usize = 4;

/// How many discs are dropped before the attacker's last chance to win: an even number if the
/// attacker is to move. It is 2 or more wherever [`Node::bounds`] leave `target` open.
#[inline]
pub fn plies_left(node: &Node, target: i8) -> usize {
    let mover_attacks = target > 0;
    let attacker_target = if mover_attacks { target } else { 1 - target };
    let last_chance = CELL_COUNT + 1 - 2 * attacker_target as usize;
    let plies = last_chance.saturating_sub(node.ply);
    // The attacker drops every other disc.
    plies.saturating_sub((plies + usize::from(!mover_attacks)) % 2)
}

/// A lower bound that reaches `target` or an upper bound that does not, if the deadline is near.
/// `node`'s own [`bounds`](Node::bounds) must leave `target` open.
#[inline(always)]
pub fn bound(node: &Node, target: i8) -> Option<i8> {
    let reached = match plies_left(node, target) {
        2 => wins_in_two(node),
        3 => escapes(node),
        PLIES => {
            let mut children = Children::default();
            children.expand(node);
            if !children.select(|child| child.moves == 0).is_empty() {
                return Some(win_at(node.ply + 2));
            }
            wins_in_three(&children)
        }
        _ => return None,
    };
    Some(if reached { target } else { target - 1 })
}

/// Whether a move leaves no safe reply, so that the mover wins with its second disc from now.
#[inline(always)]
fn wins_in_two(node: &Node) -> bool {
    let mut winning_cells = 0;
    for column in COLUMNS {
        let cell = node.moves & column;
        winning_cells |= if node.play(cell).moves == 0 { cell } else { 0 };
    }
    winning_cells != 0
}

/// Whether a move keeps the opponent from winning in two.
#[inline(always)]
fn escapes(node: &Node) -> bool {
    let mut moves = node.moves;
    while moves != 0 {
        let lowest = moves & moves.wrapping_neg();
        if !wins_in_two(&node.play(lowest)) {
            return true;
        }
        moves ^= lowest;
    }
    false
}

/// Whether a move leaves no escape.
#[inline(always)]
fn wins_in_three(children: &Children) -> bool {
    for lane in children.select(|_| true) {
        if !escapes(&children.get(lane)) {
            return true;
        }
    }
    false
}
