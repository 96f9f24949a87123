//! Which move to try first. The order changes the time a proof takes, never its result.
//!
//! The weights were fitted by stochastic descent on the node counts of middle-game positions.
//! More terms, killer moves and finer rules for follow-up each cost about the time that they save.

use super::{
    children::LANES,
    node::{Node, above},
};
use crate::board::bits::{self, STRIDE};

/// For each threat the mover has after the move, unless it is right above an opposing one.
const THREAT: i32 = 44;
/// More for one that bars the opponent from the cell below.
const BARRING_THREAT: i32 = 45;
/// Less for one above an opposing threat that is likely to be played first.
const SHADOWED_THREAT: i32 = -61;
/// For each safe reply left to the opponent: the fewer, the smaller the proof.
const REPLY: i32 = -16;
/// For playing under one's own threat, which the opponent then blocks.
const WASTED_THREAT: i32 = -66;
/// For each line the mover has begun and extends.
const EXTENDED_LINE: i32 = 9;
/// For each line the opponent has begun and loses.
const BLOCKED_LINE: i32 = 11;
/// For each of the mover's open lines through the cell above, which the opponent can now take.
const EXPOSED_LINE: i32 = -5;
/// For each of the opponent's open lines through that cell.
const OFFERED_LINE: i32 = 9;
/// And again if the opponent has begun it.
const OFFERED_BEGUN_LINE: i32 = -8;
/// By lane, so from the centre outwards.
const CENTRALITY: [i32; LANES] = [30, 20, 20, 10, 10, 0, 0, 0];

/// What the moves of one node are judged against.
pub struct Ordering {
    mover: Lines,
    waiter: Lines,
    waiter_threats: u64,
    shadowed: u64,
}

impl Ordering {
    #[inline]
    pub fn new(node: &Node) -> Self {
        let waiter_rows = if node.red_moves() {
            bits::EVEN_ROWS
        } else {
            bits::ODD_ROWS
        };
        Self {
            mover: Lines::new(node.mover, node.waiter()),
            waiter: Lines::new(node.waiter(), node.mover),
            waiter_threats: node.waiter_threats,
            shadowed: above(node.waiter_threats & waiter_rows),
        }
    }

    /// How promising it is to play `cell`, in `lane`, which leads to `child`.
    #[inline]
    pub fn merit(&self, lane: usize, cell: u64, child: &Node) -> i32 {
        let count = |set: u64| set.count_ones() as i32;
        let threats = child.waiter_threats & !(self.waiter_threats << 1);
        let bit = cell.trailing_zeros() as usize;
        let (here, on_top) = (LINES_THROUGH[bit], LINES_THROUGH[bit + 1]);
        CENTRALITY[lane]
            + THREAT * count(threats)
            + BARRING_THREAT * count(threats & (bits::playable(child.occupied) << 1))
            + SHADOWED_THREAT * count(threats & self.shadowed)
            + REPLY * count(child.moves)
            + WASTED_THREAT * i32::from(child.waiter_threats & (cell << 1) != 0)
            + EXTENDED_LINE * count(here & self.mover.begun)
            + BLOCKED_LINE * count(here & self.waiter.begun)
            + EXPOSED_LINE * count(on_top & self.mover.open)
            + OFFERED_LINE * count(on_top & self.waiter.open)
            + OFFERED_BEGUN_LINE * count(on_top & self.waiter.begun)
    }
}

/// One side's prospects among the 48 rows and diagonals of four cells, a bit for each.
struct Lines {
    /// Those with no opposing disc.
    open: u64,
    /// The open ones that already hold a disc.
    begun: u64,
}

impl Lines {
    #[inline]
    fn new(own: u64, opposing: u64) -> Self {
        let open = !lines_touching(opposing);
        Self {
            open,
            begun: open & lines_touching(own),
        }
    }
}

/// The lines that hold any of `cells`, each as the bit of its leftmost cell. Rising and falling
/// diagonals start on different rows, so they share the low half; rows take the high half.
#[inline]
const fn lines_touching(cells: u64) -> u64 {
    const FOUR_COLUMNS: u64 = bits::BOARD & ((1 << (4 * STRIDE)) - 1);
    const LOW_ROWS: u64 = FOUR_COLUMNS & (bits::BOTTOM * 0b111);
    const fn along(cells: u64, step: usize) -> u64 {
        let pairs = cells | (cells >> step);
        pairs | (pairs >> (2 * step))
    }
    ((along(cells, STRIDE) & FOUR_COLUMNS) << 32)
        | (along(cells, STRIDE + 1) & LOW_ROWS)
        | (along(cells, STRIDE - 1) & (LOW_ROWS << 3))
}

/// By bit number, up to one past what `trailing_zeros` can give, which spares a bounds check.
static LINES_THROUGH: [u64; 66] = {
    let mut lines = [0; 66];
    let mut bit = 0;
    while bit < 64 {
        lines[bit] = lines_touching((1 << bit) & bits::BOARD);
        bit += 1;
    }
    lines
};
