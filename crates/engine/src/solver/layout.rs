//! What the search needs to know of a board. It is compiled once for the classic board, where all
//! of this is constant, and once for all the others.

use std::{
    fmt::Debug,
    ops::{IndexMut, Not},
};

use num_traits::{ConstOne, ConstZero, PrimInt, WrappingSub};

use crate::{
    Column, HEIGHT, WIDTH,
    board::{CELL_COUNT, bits, wide},
    rules::Rules,
};

/// A set of cells.
pub trait Bits: PrimInt + ConstZero + ConstOne + WrappingSub + Default + Debug {
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(&Self::ONE)
    }
}

impl Bits for u64 {}
impl Bits for u128 {}

pub trait Layout: Copy + Debug + Default {
    type Bits: Bits;
    /// A value for each lane. A node's children have a lane each, from the centre outwards.
    type Lanes<T: Copy + Debug + Default>: Copy + Debug + Default + IndexMut<usize, Output = T>;
    const LANES: usize;
    /// Whether it is quicker to work on all lanes at once than to skip the empty ones.
    const IS_VECTORISED: bool;
    /// The distance between two cells side by side.
    const STRIDE: usize;

    fn cells(&self) -> usize;
    fn board(&self) -> Self::Bits;
    fn bottom(&self) -> Self::Bits;
    /// The row above the board.
    fn spare_row(&self) -> Self::Bits;
    /// The top row, and every second one from there down.
    fn upper_rows(&self) -> Self::Bits;
    /// The column of `lane`, which is empty if the board is narrower.
    fn lane(&self, lane: usize) -> Self::Bits;
    /// The free cells that would give `discs` a line.
    fn threats(&self, discs: Self::Bits, occupied: Self::Bits) -> Self::Bits;
    fn has_line(&self, discs: Self::Bits) -> bool;
    fn mirror(&self, cells: Self::Bits) -> Self::Bits;
    /// The rows and diagonals of four cells that hold any of `cells`, a bit for each.
    fn lines_touching(&self, cells: Self::Bits) -> Self::Bits;
    /// Those through the cell with this bit number, and those through the cell above.
    fn lines_through(&self, bit: usize) -> [Self::Bits; 2];

    /// The lowest free cell of each column.
    #[inline(always)]
    fn playable(&self, occupied: Self::Bits) -> Self::Bits {
        (occupied + self.bottom()) & self.board()
    }

    /// The cells above the lowest of `cells` in each column.
    #[inline(always)]
    fn above(&self, cells: Self::Bits) -> Self::Bits {
        let stops = cells | self.spare_row();
        self.board() & (stops ^ (stops - self.bottom())).not()
    }

    /// Whether the side to move at `ply` is the one that would fill the last cell.
    #[inline(always)]
    fn moves_last(&self, ply: usize) -> bool {
        (self.cells() + ply) % 2 == 1
    }

    /// The score of a win by the disc dropped when `ply` discs are on the board; 0 past the end.
    #[inline(always)]
    fn win_at(&self, ply: usize) -> i8 {
        (self.cells() as i8 + 1 - ply as i8) / 2
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Classic;

impl Classic {
    /// Each line is the bit of its leftmost cell. Rising and falling diagonals start on different
    /// rows, so they share the low half; rows take the high half.
    #[inline(always)]
    const fn touching(cells: u64) -> u64 {
        const FOUR_COLUMNS: u64 = bits::BOARD & ((1 << (4 * bits::STRIDE)) - 1);
        const LOW_ROWS: u64 = FOUR_COLUMNS & (bits::BOTTOM * 0b111);
        const fn along(cells: u64, step: usize) -> u64 {
            let pairs = cells | (cells >> step);
            pairs | (pairs >> (2 * step))
        }
        ((along(cells, bits::STRIDE) & FOUR_COLUMNS) << 32)
            | (along(cells, bits::STRIDE + 1) & LOW_ROWS)
            | (along(cells, bits::STRIDE - 1) & (LOW_ROWS << 3))
    }
}

impl Layout for Classic {
    type Bits = u64;
    type Lanes<T: Copy + Debug + Default> = [T; 8];
    /// One is spare: eight lanes fill SIMD registers of any width.
    const LANES: usize = 8;
    const IS_VECTORISED: bool = true;
    const STRIDE: usize = bits::STRIDE;

    #[inline(always)]
    fn cells(&self) -> usize {
        CELL_COUNT
    }

    #[inline(always)]
    fn board(&self) -> u64 {
        bits::BOARD
    }

    #[inline(always)]
    fn bottom(&self) -> u64 {
        bits::BOTTOM
    }

    #[inline(always)]
    fn spare_row(&self) -> u64 {
        bits::BOTTOM << HEIGHT
    }

    #[inline(always)]
    fn upper_rows(&self) -> u64 {
        bits::EVEN_ROWS
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> u64 {
        const COLUMNS: [u64; Classic::LANES] = {
            let (mut columns, mut lane) = ([0; Classic::LANES], 0);
            while lane < WIDTH {
                columns[lane] = bits::column(Column::CENTRE_FIRST[lane].index());
                lane += 1;
            }
            columns
        };
        COLUMNS[lane]
    }

    #[inline(always)]
    fn threats(&self, discs: u64, occupied: u64) -> u64 {
        bits::threats(discs, occupied)
    }

    #[inline(always)]
    fn has_line(&self, discs: u64) -> bool {
        bits::has_four(discs)
    }

    #[inline(always)]
    fn mirror(&self, cells: u64) -> u64 {
        bits::mirror(cells)
    }

    #[inline(always)]
    fn lines_touching(&self, cells: u64) -> u64 {
        Self::touching(cells)
    }

    #[inline(always)]
    fn lines_through(&self, bit: usize) -> [u64; 2] {
        /// Up to one past what `trailing_zeros` can give, which spares a bounds check.
        static LINES: [u64; 66] = {
            let (mut lines, mut bit) = ([0; 66], 0);
            while bit < 64 {
                lines[bit] = Classic::touching((1 << bit) & bits::BOARD);
                bit += 1;
            }
            lines
        };
        [LINES[bit], LINES[bit + 1]]
    }
}

/// Any board without pops.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wide {
    pub rules: Rules,
    cells: usize,
    board: u128,
    bottom: u128,
    spare_row: u128,
    upper_rows: u128,
    lanes: [u128; wide::MOST_COLUMNS],
    /// The bits of [`touching`](Self::touching) whose lines are wholly on the board.
    lines: u128,
}

impl Wide {
    pub fn of(rules: Rules) -> Self {
        let (board, mut lanes) = (rules.all_cells().0, [0; wide::MOST_COLUMNS]);
        for (lane, column) in lanes.iter_mut().zip(rules.centre_first()) {
            *lane = rules.column(column.index());
        }
        let upper_rows = (0..rules.height()).rev().step_by(2);
        Self {
            rules,
            cells: rules.cells(),
            board,
            bottom: rules.row(0),
            spare_row: rules.row(rules.height()),
            upper_rows: upper_rows.map(|row| rules.row(row)).sum(),
            lanes,
            lines: !Self::touching(!board),
        }
    }

    /// As on the classic board. The lines only guide the order of moves, so it does no harm that
    /// the highest falling diagonals have no room, nor that five in a row has longer lines.
    #[inline(always)]
    const fn touching(cells: u128) -> u128 {
        const BOTTOM: u128 = wide::BOTTOM & ((1 << (6 * wide::STRIDE)) - 1);
        const fn along(cells: u128, step: usize) -> u128 {
            let pairs = cells | (cells >> step);
            pairs | (pairs >> (2 * step))
        }
        ((along(cells, wide::STRIDE) & (BOTTOM * 0xff)) << 64)
            | (along(cells, wide::STRIDE + 1) & (BOTTOM * 0b1_1111))
            | ((along(cells, wide::STRIDE - 1) & (BOTTOM * 0b111_1000)) << 2)
    }
}

impl Layout for Wide {
    type Bits = u128;
    type Lanes<T: Copy + Debug + Default> = [T; wide::MOST_COLUMNS];
    const LANES: usize = wide::MOST_COLUMNS;
    const IS_VECTORISED: bool = false;
    const STRIDE: usize = wide::STRIDE;

    #[inline(always)]
    fn cells(&self) -> usize {
        self.cells
    }

    #[inline(always)]
    fn board(&self) -> u128 {
        self.board
    }

    #[inline(always)]
    fn bottom(&self) -> u128 {
        self.bottom
    }

    #[inline(always)]
    fn spare_row(&self) -> u128 {
        self.spare_row
    }

    #[inline(always)]
    fn upper_rows(&self) -> u128 {
        self.upper_rows
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> u128 {
        self.lanes[lane]
    }

    #[inline(always)]
    fn threats(&self, discs: u128, occupied: u128) -> u128 {
        wide::completions(discs, self.rules.line()) & self.board & !occupied
    }

    #[inline(always)]
    fn has_line(&self, discs: u128) -> bool {
        wide::has_line(discs, self.rules.line())
    }

    #[inline(always)]
    fn mirror(&self, cells: u128) -> u128 {
        wide::mirror(cells, self.rules.width())
    }

    #[inline(always)]
    fn lines_touching(&self, cells: u128) -> u128 {
        Self::touching(cells) & self.lines
    }

    #[inline(always)]
    fn lines_through(&self, bit: usize) -> [u128; 2] {
        static LINES: [u128; 130] = {
            let (mut lines, mut bit) = ([0; 130], 0);
            while bit < 128 {
                lines[bit] = Wide::touching((1 << bit) & wide::LARGEST);
                bit += 1;
            }
            lines
        };
        [LINES[bit] & self.lines, LINES[bit + 1] & self.lines]
    }
}
