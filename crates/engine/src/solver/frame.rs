//! The work at one node of a proof: every shortcut first, then the moves in order.
//!
//! Each answer is a *bound*: a lower bound that reaches the target, or an upper bound that does not.

use std::{
    hint::select_unpredictable,
    ops::ControlFlow::{self, Break, Continue},
};

use super::{
    children::{Children, Lanes},
    follow_up::{FollowUp, lower_threats},
    history::History,
    horizon,
    layout::Bits,
    node::{Bounds, Node},
    ordering::Ordering,
    table::{Entry, Stored, Table},
};

/// With more free cells than this, a child is worth looking up in the table before any is searched.
const LOOK_AHEAD_CELLS: usize = 8;
/// Following up wins late, so it seldom proves a score above this.
const FOLLOW_UP_TARGET: i8 = 4;
/// Ranks are positive, since 0 marks a lane with nothing to try.
const BASE_RANK: i32 = 1 << 12;
/// The low bits of a rank hold its lane, counted down from this.
const LAST_LANE: usize = 15;

/// A node whose moves are being tried.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame<L: Stored> {
    children: Children<L>,
    /// For each move left to try, its merit and then its lane, so that the largest comes next.
    ranks: L::Lanes<i32>,
    /// The move being tried.
    lane: usize,
    target: i8,
    /// The most that any move ruled out so far might score.
    best: i8,
    place: L::Place,
    known: Entry,
    nodes_before: u64,
}

impl<L: Stored> Frame<L> {
    /// Breaks with a bound if one needs no search; otherwise gets ready to try the moves.
    /// `node`'s own [`bounds`](Node::bounds) must leave `target` open.
    #[inline(always)]
    pub fn open(
        &mut self,
        layout: &L,
        node: &Node<L>,
        target: i8,
        table: &Table,
        history: &History,
        nodes: u64,
    ) -> ControlFlow<i8> {
        self.place = layout.place(table, node);
        L::prefetch(table, self.place);
        self.children.expand(layout, node);
        settle(quick_win_bounds(layout, &self.children), target)?;

        let lanes = self.children.select(|_| true);
        let children_are_stored = horizon::plies_left(layout, node, target) > horizon::PLIES + 1;
        let places = (children_are_stored && node.ply + LOOK_AHEAD_CELLS < layout.cells())
            .then(|| self.prefetch_children(layout, lanes, table));
        if target <= FOLLOW_UP_TARGET
            && let Some(score) = follow_up_score(layout, &self.children)
            && score >= target
        {
            return Break(score);
        }
        self.known = L::get(table, self.place);
        settle(self.known.bounds(), target)?;

        (self.target, self.best, self.nodes_before) = (target, node.bounds(layout).lower, nodes);
        self.rank(layout, lanes, history);
        // Last, to give the prefetches time.
        places.map_or(Continue(()), |places| {
            self.look_ahead(lanes, &places, table)
        })
    }

    #[inline(always)]
    fn prefetch_children(&self, layout: &L, lanes: Lanes, table: &Table) -> L::Lanes<L::Place> {
        let mut places = L::Lanes::default();
        for lane in lanes {
            places[lane] = layout.place(table, &self.children.get(lane));
            L::prefetch(table, places[lane]);
        }
        places
    }

    /// Breaks if the table knows a move that reaches the target, and drops those known not to.
    #[inline(always)]
    fn look_ahead(
        &mut self,
        lanes: Lanes,
        places: &L::Lanes<L::Place>,
        table: &Table,
    ) -> ControlFlow<i8> {
        // No branch depends on what is read, so the processor waits for all the buckets at once.
        let mut surely = i8::MIN;
        for lane in lanes {
            let reply = L::get(table, places[lane]).bounds();
            let fails = -reply.lower < self.target;
            surely = surely.max(-reply.upper);
            self.record(select_unpredictable(fails, -reply.lower, i8::MIN));
            self.ranks[lane] *= i32::from(!fails);
        }
        if surely >= self.target {
            Break(surely)
        } else {
            Continue(())
        }
    }

    #[inline(always)]
    fn rank(&mut self, layout: &L, lanes: Lanes, history: &History) {
        self.ranks = L::Lanes::default();
        let ordering = Ordering::new(layout, &self.children.parent);
        for lane in lanes {
            let cell = self.children.cells[lane];
            let merit = ordering.merit(layout, lane, cell, &self.children.get(lane))
                + history.merit(self.node(), cell);
            let bonus = BASE_RANK * (1 + i32::from(self.known.best_lane() == Some(lane)));
            self.ranks[lane] = (bonus + merit) * (LAST_LANE as i32 + 1) + (LAST_LANE - lane) as i32;
        }
    }

    pub fn node(&self) -> &Node<L> {
        &self.children.parent
    }

    /// Takes in the bound of the move being tried, from this node's side.
    #[inline(always)]
    pub fn record(&mut self, bound: i8) {
        self.best = self.best.max(bound);
    }

    /// The next child to search, unless the target is reached or no move is left.
    #[inline(always)]
    pub fn next_child(&mut self) -> Option<Node<L>> {
        let rank = (0..L::LANES).fold(0, |most, lane| self.ranks[lane].max(most));
        if self.best >= self.target || rank == 0 {
            return None;
        }
        self.lane = LAST_LANE - (rank as usize & LAST_LANE);
        self.ranks[self.lane] = 0;
        Some(self.children.get(self.lane))
    }

    /// Credits the move that reached the target, and debits those ruled out before it.
    #[inline(always)]
    fn teach(&self, history: &mut History) {
        for lane in self.children.select(|_| true) {
            if self.ranks[lane] == 0 {
                history.record(self.node(), self.children.cells[lane], lane == self.lane);
            }
        }
    }

    /// Remembers the node's bound, and returns it.
    #[inline(always)]
    pub fn close(&self, table: &mut Table, history: &mut History, nodes: u64) -> i8 {
        let (mut bounds, mut best_lane) = (self.known.bounds(), self.known.best_lane());
        if self.best >= self.target {
            (bounds.lower, best_lane) = (self.best, Some(self.lane));
            self.teach(history);
        } else {
            bounds.upper = self.best;
        }
        L::set(
            table,
            self.place,
            Entry::new(bounds, best_lane, nodes - self.nodes_before),
        );
        self.best
    }
}

#[inline]
fn settle(bounds: Bounds, target: i8) -> ControlFlow<i8> {
    bounds.settle(target).map_or(Continue(()), Break)
}

/// The mover wins with its second disc from now if a move leaves no safe reply, and else later.
#[inline]
pub fn quick_win_bounds<L: Stored>(layout: &L, children: &Children<L>) -> Bounds {
    let Bounds { lower, upper } = children.parent.bounds(layout);
    if children.select(|child| !child.moves.any()).is_empty() {
        Bounds {
            lower,
            upper: layout.win_at(children.parent.ply + 4),
        }
    } else {
        Bounds {
            lower: upper,
            upper,
        }
    }
}

/// The most the mover is sure of by playing one move and following up from then on.
#[inline(always)]
pub fn follow_up_score<L: Stored>(layout: &L, children: &Children<L>) -> Option<i8> {
    let ply = children.parent.ply + 1;
    if layout.moves_last(children.parent.ply) {
        children
            .select(|child| FollowUp::by_last(layout, child).holds(layout))
            .map(|lane| FollowUp::by_last(layout, &children.get(lane)).score(layout, ply))
            .max()
    } else {
        children
            .select(|child| lower_threats(layout, child).any())
            .map(|lane| FollowUp::by_other(layout, &children.get(lane)))
            .filter(|strategy| strategy.holds(layout))
            .map(|strategy| strategy.score(layout, ply))
            .max()
    }
}
