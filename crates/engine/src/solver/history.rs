//! How each move has fared lately in a proof: one that reached a target tends to do so again nearby.

use super::{
    layout::{Bits, Layout},
    node::Node,
};

/// A record goes from minus this, for a move that always failed, to this.
const BEST_RECORD: i32 = 1024;
/// Each result takes a record this fraction of the way to its extreme, so old results fade.
const FADING: i32 = 16;
/// What the best record adds to a move's merit: about as much as a threat.
const BEST_MERIT: i32 = 45;
/// Earlier positions are too few, and too unlike those where the records were made.
const FIRST_PLY: usize = 14;

/// The records, by side and by cell.
#[derive(Debug)]
pub struct History([[i16; 128]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0; 128]; 2])
    }

    /// What to add to the merit of playing `cell` at `node`.
    #[inline]
    pub fn merit<L: Layout>(&self, node: &Node<L>, cell: L::Bits) -> i32 {
        let record = i32::from(self.0[node.ply % 2][bit_number(cell)]);
        i32::from(node.ply >= FIRST_PLY) * record * BEST_MERIT / BEST_RECORD
    }

    /// Takes in whether playing `cell` at `node` reached the target.
    #[inline]
    pub fn record<L: Layout>(&mut self, node: &Node<L>, cell: L::Bits, reached: bool) {
        let record = &mut self.0[node.ply % 2][bit_number(cell)];
        let extreme = if reached { BEST_RECORD } else { -BEST_RECORD };
        *record += ((extreme - i32::from(*record)) / FADING) as i16;
    }
}

#[inline]
fn bit_number(cell: impl Bits) -> usize {
    cell.trailing_zeros() as usize % 128
}
