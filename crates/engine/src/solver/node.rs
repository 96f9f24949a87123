//! A position as the search sees it.

use num_traits::ConstZero;

use super::layout::{Bits, Classic, Layout, Wide};
use crate::{Position, rules::AnyPosition};

/// What is known of a score: it lies in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i8,
    pub upper: i8,
}

impl Bounds {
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
pub struct Node<L: Layout> {
    pub mover: L::Bits,
    pub occupied: L::Bits,
    /// The cells the mover can play without losing at once.
    pub moves: L::Bits,
    /// The free cells that would give the other side a line.
    pub waiter_threats: L::Bits,
    pub ply: usize,
}

impl Node<Classic> {
    pub fn classic(position: Position) -> Self {
        let (mover, occupied) = (position.mover_bits(), position.occupied_bits());
        Self::of(&Classic, mover, occupied, position.ply())
    }
}

impl Node<Wide> {
    pub fn wide(layout: &Wide, position: AnyPosition) -> Self {
        Self::of(layout, position.mover, position.occupied, position.ply())
    }
}

impl<L: Layout> Node<L> {
    #[inline(always)]
    fn of(layout: &L, mover: L::Bits, occupied: L::Bits, ply: usize) -> Self {
        let waiter_threats = layout.threats(mover ^ occupied, occupied);
        Self {
            mover,
            occupied,
            moves: safe_moves(layout.playable(occupied), waiter_threats),
            waiter_threats,
            ply,
        }
    }

    /// The node after the mover takes `cell`, one of its [`moves`](Self::moves).
    #[inline(always)]
    pub fn play(&self, layout: &L, cell: L::Bits) -> Self {
        Self::of(layout, self.waiter(), self.occupied | cell, self.ply + 1)
    }

    #[inline]
    pub fn waiter(&self) -> L::Bits {
        self.mover ^ self.occupied
    }

    #[inline]
    pub fn red_moves(&self) -> bool {
        self.ply.is_multiple_of(2)
    }

    /// The bounds set by how soon each side could win. On the last two cells they meet at a draw.
    #[inline]
    pub fn bounds(&self, layout: &L) -> Bounds {
        if self.moves == L::Bits::ZERO {
            Bounds::exactly(-layout.win_at(self.ply + 1))
        } else {
            Bounds {
                lower: -layout.win_at(self.ply + 3),
                upper: layout.win_at(self.ply + 2),
            }
        }
    }

    /// The bounds that need no search, even if the game is over or the mover can win at once. In
    /// those two cases they meet.
    pub fn bounds_at_a_glance(&self, layout: &L) -> Bounds {
        let wins = layout.threats(self.mover, self.occupied) & layout.playable(self.occupied);
        if layout.has_line(self.waiter()) {
            Bounds::exactly(-layout.win_at(self.ply - 1))
        } else if wins.any() {
            Bounds::exactly(layout.win_at(self.ply))
        } else {
            self.bounds(layout)
        }
    }
}

/// The `playable` cells that neither leave one of the opponent's `threats` open nor uncover one.
#[inline(always)]
fn safe_moves<B: Bits>(playable: B, threats: B) -> B {
    let blocks = playable & threats;
    let candidates = if blocks.any() { blocks } else { playable };
    if blocks.without_lowest().any() {
        B::ZERO
    } else {
        candidates & !(threats >> 1)
    }
}
