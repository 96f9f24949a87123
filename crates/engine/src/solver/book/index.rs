//! Gives each position of the book a place, so that no key has to be stored.
//!
//! Positions are grouped by *shape*, the set of occupied cells. A shape and its mirror image share
//! a group, in which a position's place is the rank of its colouring.

use super::Book;
use crate::{HEIGHT, Position, WIDTH, board::bits};

/// Where each shape's group starts, for the even plies up to [`Book::PLIES`].
pub struct Index {
    /// Sorted by shape.
    starts: Vec<(u64, usize)>,
    len: usize,
}

impl Index {
    pub fn new() -> Self {
        let mut len = 0;
        let starts = shapes()
            .into_iter()
            .filter(|&shape| discs(shape).is_multiple_of(2) && shape <= bits::mirror(shape))
            .map(|shape| {
                let start = len;
                len += binomial(discs(shape), discs(shape) / 2);
                (shape, start)
            })
            .collect();
        Self { starts, len }
    }

    /// The number of places. Some are colourings that no game reaches.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The place of `position`, which its mirror image shares; `None` if its ply is not stored.
    pub fn place(&self, position: Position) -> Option<usize> {
        let (shape, mover) = [position, position.mirrored()]
            .map(|view| (view.occupied_bits(), view.mover_bits()))
            .into_iter()
            .min()?;
        let group = self
            .starts
            .binary_search_by_key(&shape, |&(shape, _)| shape)
            .ok()?;
        Some(self.starts[group].1 + colouring_rank(shape, mover))
    }
}

fn discs(cells: u64) -> usize {
    cells.count_ones() as usize
}

/// Every shape of at most [`Book::PLIES`] discs, in ascending order.
fn shapes() -> Vec<u64> {
    (0..WIDTH).rev().fold(vec![0], |partial, column| {
        partial
            .into_iter()
            .flat_map(|shape| {
                (0..=HEIGHT.min(Book::PLIES - discs(shape)))
                    .map(move |height| shape | (((1 << height) - 1) << (column * bits::STRIDE)))
            })
            .collect()
    })
}

/// The rank of `chosen` among the subsets of `shape` of its size: the combinatorial number system.
fn colouring_rank(shape: u64, mut chosen: u64) -> usize {
    (1..=discs(chosen))
        .map(|count| {
            let cells_before = discs(shape & ((1 << chosen.trailing_zeros()) - 1));
            chosen &= chosen - 1;
            binomial(cells_before, count)
        })
        .sum()
}

fn binomial(total: usize, chosen: usize) -> usize {
    (0..chosen).fold(1, |ways, done| {
        ways * total.saturating_sub(done) / (done + 1)
    })
}
