//! All of a node's children at once.

use super::node::Node;
use crate::{Column, WIDTH, board::bits};

/// One lane per column, and a spare one: eight lanes fill SIMD registers of any width.
pub const LANES: usize = 8;

/// The column of each lane, from the centre outwards.
pub const COLUMNS: [u64; LANES] = {
    let mut columns = [0; LANES];
    let mut lane = 0;
    while lane < WIDTH {
        columns[lane] = bits::column(Column::CENTRE_FIRST[lane].index());
        lane += 1;
    }
    columns
};

/// A node and its children, laid out so that the compiler can vectorise loops over the lanes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Children {
    pub parent: Node,
    /// The cell played in each lane; 0 where there is no safe move.
    pub cells: [u64; LANES],
    moves: [u64; LANES],
    threats: [u64; LANES],
}

impl Children {
    /// Fills the lanes with the children of `parent`.
    #[inline(always)]
    pub fn expand(&mut self, parent: &Node) {
        self.parent = *parent;
        for (lane, column) in COLUMNS.into_iter().enumerate() {
            let cell = parent.moves & column;
            let child = parent.play(cell);
            self.cells[lane] = cell;
            self.moves[lane] = child.moves;
            self.threats[lane] = child.waiter_threats;
        }
    }

    /// The child in `lane`, which means nothing if the lane has no cell.
    #[inline]
    pub fn get(&self, lane: usize) -> Node {
        Node {
            mover: self.parent.waiter(),
            occupied: self.parent.occupied | self.cells[lane],
            moves: self.moves[lane],
            waiter_threats: self.threats[lane],
            ply: self.parent.ply + 1,
        }
    }

    /// The lanes that have a child which passes `test`. Every lane is tested, with no branch.
    #[inline(always)]
    pub fn select(&self, test: impl Fn(&Node) -> bool) -> Lanes {
        let mut lanes = 0;
        for lane in 0..LANES {
            lanes |= u32::from((self.cells[lane] != 0) & test(&self.get(lane))) << lane;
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
        let lane = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % LANES)?;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}
