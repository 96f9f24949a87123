//! What a position is worth at the search's horizon.

use crate::{
    Column, Player, Position,
    board::{CELL_COUNT, bits},
};

/// A win is worth this, less the ply it happens on: sooner is better, and a later loss less bad.
pub const WIN: i32 = 10_000;

// Chosen by matches between the levels.
const CENTRE_DISC: i32 = 2;
const OPEN_TWO: i32 = 6;
/// Added for a two whose remaining cells lie on its owner's rows.
const SUITABLE_TWO: i32 = 1;
const OPEN_THREE: i32 = 12;
/// Added for a three whose free cell zugzwang would hand to its owner.
const SUITABLE_THREE: i32 = 12;
/// Added once for having such a three: one is enough to win.
const ZUGZWANG: i32 = 120;
/// Two threes, one right above the other, cannot both be blocked.
const STACKED_THREES: i32 = 120;

pub const fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

/// Whether `value` is a forced win or loss rather than an estimate.
pub const fn is_decided(value: i32) -> bool {
    value.abs() >= win_at(CELL_COUNT)
}

/// An estimate of an unfinished `position`, for the side to move.
pub fn evaluate(position: Position) -> i32 {
    let occupied = position.occupied_bits();
    let mover = Side::new(position.turn(), position.mover_bits(), occupied);
    let waiter = Side::new(position.turn().opponent(), position.waiter_bits(), occupied);
    mover.worth(&waiter) - waiter.worth(&mover)
}

struct Side {
    discs: u64,
    /// The free cell of each open three.
    threes: u64,
    /// The cells that zugzwang would hand to this side: odd rows for Red, even rows for Yellow.
    /// A cell that can be played now will not last until then.
    suitable: u64,
}

impl Side {
    #[inline]
    fn new(player: Player, discs: u64, occupied: u64) -> Self {
        let rows = match player {
            Player::Red => bits::ODD_ROWS,
            Player::Yellow => bits::EVEN_ROWS,
        };
        Self {
            discs,
            threes: bits::threats(discs, occupied),
            suitable: rows & !occupied & !bits::playable(occupied),
        }
    }

    #[inline]
    fn worth(&self, other: &Self) -> i32 {
        let lasting = self.threes & self.suitable & !above(other.threes & other.suitable);
        CENTRE_DISC * count(self.discs & bits::column(Column::CENTRE.index()))
            + OPEN_TWO * open_twos(self.discs, other.discs)
            + SUITABLE_TWO * open_twos(self.discs, other.discs | other.suitable)
            + OPEN_THREE * count(self.threes)
            + SUITABLE_THREE * count(lasting)
            + ZUGZWANG * i32::from(lasting != 0)
            + STACKED_THREES * count(self.threes & (self.threes >> 1))
    }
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

/// The horizontal and diagonal lines of four with at least two of `discs` and no `blocked` cell.
#[inline]
fn open_twos(discs: u64, blocked: u64) -> i32 {
    let along = |step: usize| {
        let [a, b, c, d] = [
            discs,
            discs >> step,
            discs >> (2 * step),
            discs >> (3 * step),
        ];
        let two_or_more = (a & b) | (c & d) | ((a | b) & (c | d));
        count(two_or_more & bits::line_starts(bits::BOARD & !blocked, step))
    };
    along(bits::STRIDE) + along(bits::STRIDE - 1) + along(bits::STRIDE + 1)
}
