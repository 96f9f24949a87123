//! What a position is worth at the search's horizon.

use crate::{
    Column, Player, Position,
    board::{CELL_COUNT, bits},
};

/// A win is worth this, less the ply it happens on: sooner is better, and a later loss less bad.
pub const WIN: i32 = 10_000;

const OPEN_TWO: i32 = 1;
const CENTRE_DISC: i32 = 2;
const OPEN_THREE: i32 = 3;
/// Added for a three whose free cell zugzwang would hand to its owner.
const SUITABLE_ROW: i32 = 12;

pub const fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

/// Whether `value` is a forced win or loss rather than an estimate.
pub const fn is_decided(value: i32) -> bool {
    value.abs() >= win_at(CELL_COUNT)
}

/// An estimate of an unfinished `position`, for the side to move.
pub fn evaluate(position: Position) -> i32 {
    let (mover, waiter) = (position.mover_bits(), position.waiter_bits());
    let (mover_rows, waiter_rows) = match position.turn() {
        Player::Red => (bits::ODD_ROWS, bits::EVEN_ROWS),
        Player::Yellow => (bits::EVEN_ROWS, bits::ODD_ROWS),
    };
    let occupied = position.occupied_bits();
    let mover_threes = bits::threats(mover, occupied);
    let waiter_threes = bits::threats(waiter, occupied);
    // A three that can be blocked at once will not live to see the zugzwang.
    let lasting = !bits::playable(occupied);
    let mover_suitable = mover_threes & mover_rows & lasting;
    let waiter_suitable = waiter_threes & waiter_rows & lasting;

    let worth = |discs: u64, others: u64, threes: u64, suitable: u64, opposing: u64| {
        OPEN_TWO * open_twos(discs, others)
            + CENTRE_DISC * count(discs & bits::column(Column::CENTRE.index()))
            + OPEN_THREE * count(threes)
            + SUITABLE_ROW * count(suitable & !above(opposing))
    };
    worth(mover, waiter, mover_threes, mover_suitable, waiter_suitable)
        - worth(
            waiter,
            mover,
            waiter_threes,
            waiter_suitable,
            mover_suitable,
        )
}

fn count(cells: u64) -> i32 {
    cells.count_ones() as i32
}

/// The cells higher than one of `cells` in the same column.
fn above(cells: u64) -> u64 {
    let spare_bits = bits::BOTTOM << crate::HEIGHT;
    let capped = cells | spare_bits;
    !(capped ^ (capped - bits::BOTTOM)) & bits::BOARD
}

/// The horizontal and diagonal lines of four with at least two of `discs` and none of `others`.
fn open_twos(discs: u64, others: u64) -> i32 {
    let along = |step: usize| {
        let [a, b, c, d] = [
            discs,
            discs >> step,
            discs >> (2 * step),
            discs >> (3 * step),
        ];
        let two_or_more = (a & b) | (c & d) | ((a | b) & (c | d));
        count(two_or_more & bits::line_starts(bits::BOARD & !others, step))
    };
    along(bits::STRIDE) + along(bits::STRIDE - 1) + along(bits::STRIDE + 1)
}
