//! Which move to try first. The order changes the time a proof takes, never its result.
//!
//! The weights were fitted by stochastic descent on the node counts of middle-game positions.
//! More terms, killer moves and finer rules for follow-up each cost about the time that they save.

use num_traits::PrimInt;

use super::{
    layout::{Bits, Layout},
    node::Node,
};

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
const CENTRALITY: [i32; 9] = [30, 20, 20, 10, 10, 0, 0, -10, -10];

/// What the moves of one node are judged against.
pub struct Ordering<L: Layout> {
    mover: Lines<L::Bits>,
    waiter: Lines<L::Bits>,
    waiter_threats: L::Bits,
    shadowed: L::Bits,
}

impl<L: Layout> Ordering<L> {
    #[inline(always)]
    pub fn new(layout: &L, node: &Node<L>) -> Self {
        let waiter_rows = match layout.moves_last(node.ply) {
            true => !layout.upper_rows(),
            false => layout.upper_rows(),
        };
        let (mover, waiter) = (
            layout.lines_touching(node.mover),
            layout.lines_touching(node.waiter()),
        );
        Self {
            mover: Lines::new(mover, waiter),
            waiter: Lines::new(waiter, mover),
            waiter_threats: node.waiter_threats,
            shadowed: layout.above(node.waiter_threats & waiter_rows),
        }
    }

    /// How promising it is to play `cell`, in `lane`, which leads to `child`.
    #[inline(always)]
    pub fn merit(&self, layout: &L, lane: usize, cell: L::Bits, child: &Node<L>) -> i32 {
        let count = |set: L::Bits| set.count_ones() as i32;
        let threats = child.waiter_threats & !(self.waiter_threats << 1);
        let [here, on_top] = layout.lines_through(cell.trailing_zeros() as usize);
        CENTRALITY[lane]
            + THREAT * count(threats)
            + BARRING_THREAT * count(threats & (layout.playable(child.occupied) << 1))
            + SHADOWED_THREAT * count(threats & self.shadowed)
            + REPLY * count(child.moves)
            + WASTED_THREAT * i32::from((child.waiter_threats & (cell << 1)).any())
            + EXTENDED_LINE * count(here & self.mover.begun)
            + BLOCKED_LINE * count(here & self.waiter.begun)
            + EXPOSED_LINE * count(on_top & self.mover.open)
            + OFFERED_LINE * count(on_top & self.waiter.open)
            + OFFERED_BEGUN_LINE * count(on_top & self.waiter.begun)
    }
}

/// One side's prospects among the rows and diagonals of four cells, a bit for each.
struct Lines<B> {
    /// Those with no opposing disc.
    open: B,
    /// The open ones that already hold a disc.
    begun: B,
}

impl<B: Bits> Lines<B> {
    /// From the lines that its `own` discs touch, and those that `opposing` discs do.
    #[inline(always)]
    fn new(own: B, opposing: B) -> Self {
        Self {
            open: !opposing,
            begun: own & !opposing,
        }
    }
}
