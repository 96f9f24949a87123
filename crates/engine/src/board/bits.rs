//! Sets of cells as the bits of a `u64`.
//!
//! Each column has a spare bit on top, so that no shift joins two columns into a line:
//!
//! ```text
//! .  .  .  .  .  .  .
//! 5 12 19 26 33 40 47
//! 4 11 18 25 32 39 46
//! 3 10 17 24 31 38 45
//! 2  9 16 23 30 37 44
//! 1  8 15 22 29 36 43
//! 0  7 14 21 28 35 42
//! ```

use super::{HEIGHT, WIDTH};

/// The distance between two cells side by side.
pub const STRIDE: usize = HEIGHT + 1;
/// The lowest row.
pub const BOTTOM: u64 = ((1 << (WIDTH * STRIDE)) - 1) / ((1 << STRIDE) - 1);
/// All 42 cells.
pub const BOARD: u64 = BOTTOM * ((1 << HEIGHT) - 1);
/// Rows 1, 3 and 5, counted from 1 at the bottom.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Rows 2, 4 and 6.
pub const EVEN_ROWS: u64 = BOARD ^ ODD_ROWS;
/// One step along a column, a row and each diagonal.
pub const DIRECTIONS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

/// The cells of the column at `index`.
#[inline]
pub const fn column(index: usize) -> u64 {
    ((1 << HEIGHT) - 1) << (index * STRIDE)
}

/// The lowest free cell of each column.
#[inline]
pub const fn playable(occupied: u64) -> u64 {
    (occupied + BOTTOM) & BOARD
}

/// The cells that are higher than one of `cells` in its column.
#[inline]
pub const fn over(cells: u64) -> u64 {
    // In each column the subtraction borrows up to the lowest of `cells`, or else the spare bit.
    let stops = cells | (BOTTOM << HEIGHT);
    !(stops ^ (stops - BOTTOM)) & BOARD
}

/// The first cell of each run of four `discs` along `step`.
#[inline]
pub const fn line_starts(discs: u64, step: usize) -> u64 {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

/// Whether `discs` hold four in a row.
#[inline]
pub fn has_four(discs: u64) -> bool {
    DIRECTIONS
        .iter()
        .fold(0, |starts, &step| starts | line_starts(discs, step))
        != 0
}

/// Every disc that is part of four in a row.
pub fn in_fours(discs: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |cells, &step| {
        let starts = line_starts(discs, step);
        let pairs = starts | (starts << step);
        cells | pairs | (pairs << (2 * step))
    })
}

/// The free cells, playable yet or not, that would give `discs` four in a row.
#[inline]
pub fn threats(discs: u64, occupied: u64) -> u64 {
    let along = |step: usize| {
        let two_before = (discs << step) & (discs << (2 * step));
        let two_after = (discs >> step) & (discs >> (2 * step));
        (two_before & ((discs << (3 * step)) | (discs >> step)))
            | (two_after & ((discs >> (3 * step)) | (discs << step)))
    };
    let on_top = (discs << 1) & (discs << 2) & (discs << 3);
    (on_top | along(STRIDE) | along(STRIDE - 1) | along(STRIDE + 1)) & BOARD & !occupied
}

/// `cells` flipped left to right, spare bits included.
#[inline]
pub const fn mirror(cells: u64) -> u64 {
    const FIRST: u64 = (1 << STRIDE) - 1;
    const fn swap(cells: u64, index: usize) -> u64 {
        let (left, distance) = (FIRST << (index * STRIDE), (WIDTH - 1 - 2 * index) * STRIDE);
        ((cells & left) << distance) | ((cells >> distance) & left)
    }
    swap(cells, 0) | swap(cells, 1) | swap(cells, 2) | (cells & (FIRST << (3 * STRIDE)))
}
