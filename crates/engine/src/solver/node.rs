//! A position as the search sees it.

use super::{Score, score::win_at};
use crate::{Position, board::bits};

/// What is known of a score: it lies in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i8,
    pub upper: i8,
}

impl Bounds {
    /// The bounds that need no search. They meet unless the position makes a valid [`Node`].
    pub fn at_a_glance(position: Position) -> Self {
        let node = Node::new(position);
        if let Some(score) = Score::of_finished(position) {
            Self::exactly(score.0)
        } else if bits::threats(node.mover, node.occupied) & bits::playable(node.occupied) != 0 {
            Self::exactly(win_at(node.ply))
        } else {
            node.bounds()
        }
    }

    const fn exactly(score: i8) -> Self {
        Self {
            lower: score,
            upper: score,
        }
    }

    /// The bound that tells whether the score reaches `target`, if one does.
    #[inline]
    pub fn settle(self, target: i8) -> Option<i8> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }
}

/// An unfinished position in which the side to move cannot win at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub mover: u64,
    pub occupied: u64,
    /// The cells the mover can play without losing at once.
    pub moves: u64,
    /// The free cells that would give the other side four in a row.
    pub waiter_threats: u64,
    pub ply: usize,
}

impl Node {
    pub fn new(position: Position) -> Self {
        Self::of(
            position.mover_bits(),
            position.occupied_bits(),
            position.ply(),
        )
    }

    #[inline]
    fn of(mover: u64, occupied: u64, ply: usize) -> Self {
        let waiter_threats = bits::threats(mover ^ occupied, occupied);
        let moves = safe_moves(occupied, waiter_threats);
        Self {
            mover,
            occupied,
            moves,
            waiter_threats,
            ply,
        }
    }

    /// The node after the mover takes `cell`, one of its [`moves`](Self::moves).
    #[inline]
    pub fn play(&self, cell: u64) -> Self {
        Self::of(self.waiter(), self.occupied | cell, self.ply + 1)
    }

    #[inline]
    pub fn waiter(&self) -> u64 {
        self.mover ^ self.occupied
    }

    #[inline]
    pub fn red_moves(&self) -> bool {
        self.ply.is_multiple_of(2)
    }

    /// The bounds set by how soon each side could win. On the last two cells they meet at a draw.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        if self.moves == 0 {
            Bounds::exactly(-win_at(self.ply + 1))
        } else {
            Bounds {
                lower: -win_at(self.ply + 3),
                upper: win_at(self.ply + 2),
            }
        }
    }
}

/// The playable cells that neither leave one of the opponent's `threats` open nor uncover one.
#[inline]
fn safe_moves(occupied: u64, threats: u64) -> u64 {
    let playable = bits::playable(occupied);
    let blocks = playable & threats;
    let candidates = if blocks == 0 { playable } else { blocks };
    let two_to_block = blocks & blocks.wrapping_sub(1) != 0;
    if two_to_block {
        0
    } else {
        candidates & !(threats >> 1)
    }
}

/// The cells above the lowest of `cells` in each column.
#[inline]
pub fn above(cells: u64) -> u64 {
    let stops = cells | SPARE_ROW;
    bits::BOARD & !(stops ^ (stops - bits::BOTTOM))
}

const SPARE_ROW: u64 = bits::BOTTOM << crate::HEIGHT;
