//! All of a node's children at once.

use super::{
    layout::{Bits, Layout},
    node::Node,
};

/// A node and its children, laid out so that the compiler can vectorise loops over the lanes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Children<L: Layout> {
    pub parent: Node<L>,
    /// The cell played in each lane; 0 where there is no safe move.
    pub cells: L::Lanes<L::Bits>,
    moves: L::Lanes<L::Bits>,
    threats: L::Lanes<L::Bits>,
}

impl<L: Layout> Children<L> {
    /// Fills the lanes with the children of `parent`.
    #[inline(always)]
    pub fn expand(&mut self, layout: &L, parent: &Node<L>) {
        self.parent = *parent;
        for lane in 0..L::LANES {
            let cell = parent.moves & layout.lane(lane);
            self.cells[lane] = cell;
            if L::IS_VECTORISED || cell.any() {
                let child = parent.play(layout, cell);
                self.moves[lane] = child.moves;
                self.threats[lane] = child.waiter_threats;
            }
        }
    }

    /// The child in `lane`, which means nothing if the lane has no cell.
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Node<L> {
        Node {
            mover: self.parent.waiter(),
            occupied: self.parent.occupied | self.cells[lane],
            moves: self.moves[lane],
            waiter_threats: self.threats[lane],
            ply: self.parent.ply + 1,
        }
    }

    /// The lanes that have a child which passes `test`.
    #[inline(always)]
    pub fn select(&self, test: impl Fn(&Node<L>) -> bool) -> Lanes {
        let mut lanes = 0;
        for lane in 0..L::LANES {
            let has_child = self.cells[lane].any();
            if L::IS_VECTORISED || has_child {
                lanes |= u32::from(has_child & test(&self.get(lane))) << lane;
            }
        }
        Lanes(lanes)
    }
}

/// A set of lanes.
#[derive(Clone, Copy, Debug)]
pub struct Lanes(u32);

impl Lanes {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Lanes {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}
