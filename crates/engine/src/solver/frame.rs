//! The work at one node of a proof: every shortcut first, then the moves in order.
//!
//! Each answer is a *bound*: a lower bound that reaches the target, or an upper bound that does not.

use std::{
    hint::select_unpredictable,
    ops::ControlFlow::{self, Break, Continue},
};

use super::{
    children::{Children, LANES, Lanes},
    follow_up::{FollowUp, odd_threats},
    history::History,
    horizon,
    node::{Bounds, Node},
    ordering::Ordering,
    score::win_at,
    table::{Entry, Place, Table},
};

/// Before this ply, a child is worth looking up in the table before any is searched.
const LOOK_AHEAD_PLIES: usize = 34;
/// Following up wins late, so it seldom proves a score above this.
const FOLLOW_UP_TARGET: i8 = 4;
/// Ranks are positive, since 0 marks a lane with nothing to try.
const BASE_RANK: i32 = 1 << 12;

/// A node whose moves are being tried.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    children: Children,
    /// For each move left to try, its merit and then its lane, so that the largest comes next.
    ranks: [i32; LANES],
    /// The move being tried.
    lane: usize,
    target: i8,
    /// The most that any move ruled out so far might score.
    best: i8,
    place: Place,
    known: Entry,
    nodes_before: u64,
}

impl Frame {
    /// Breaks with a bound if one needs no search; otherwise gets ready to try the moves.
    /// `node`'s own [`bounds`](Node::bounds) must leave `target` open.
    #[inline(always)]
    pub fn open(
        &mut self,
        node: &Node,
        target: i8,
        table: &Table,
        history: &History,
        nodes: u64,
    ) -> ControlFlow<i8> {
        self.place = table.place(node);
        table.prefetch(self.place);
        self.children.expand(node);
        settle(quick_win_bounds(&self.children), target)?;

        let lanes = self.children.select(|_| true);
        let children_are_stored = horizon::plies_left(node, target) > horizon::PLIES + 1;
        let places = (children_are_stored && node.ply < LOOK_AHEAD_PLIES)
            .then(|| self.prefetch_children(lanes, table));
        if target <= FOLLOW_UP_TARGET
            && let Some(score) = follow_up_score(&self.children)
            && score >= target
        {
            return Break(score);
        }
        self.known = table.get(self.place);
        settle(self.known.bounds(), target)?;

        (self.target, self.best, self.nodes_before) = (target, node.bounds().lower, nodes);
        self.rank(lanes, history);
        // Last, to give the prefetches time.
        places.map_or(Continue(()), |places| {
            self.look_ahead(lanes, &places, table)
        })
    }

    #[inline]
    fn prefetch_children(&self, lanes: Lanes, table: &Table) -> [Place; LANES] {
        let mut places = [Place::default(); LANES];
        for lane in lanes {
            places[lane] = table.place(&self.children.get(lane));
            table.prefetch(places[lane]);
        }
        places
    }

    /// Breaks if the table knows a move that reaches the target, and drops those known not to.
    #[inline]
    fn look_ahead(
        &mut self,
        lanes: Lanes,
        places: &[Place; LANES],
        table: &Table,
    ) -> ControlFlow<i8> {
        // No branch depends on what is read, so the processor waits for all the buckets at once.
        let mut surely = i8::MIN;
        for lane in lanes {
            let reply = table.get(places[lane]).bounds();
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
    fn rank(&mut self, lanes: Lanes, history: &History) {
        self.ranks = [0; LANES];
        let ordering = Ordering::new(&self.children.parent);
        for lane in lanes {
            let cell = self.children.cells[lane];
            let merit = ordering.merit(lane, cell, &self.children.get(lane))
                + history.merit(self.node(), cell);
            let bonus = BASE_RANK * (1 + i32::from(self.known.best_lane() == Some(lane)));
            self.ranks[lane] = (bonus + merit) * LANES as i32 + (LANES - 1 - lane) as i32;
        }
    }

    pub fn node(&self) -> &Node {
        &self.children.parent
    }

    /// Takes in the bound of the move being tried, from this node's side.
    #[inline]
    pub fn record(&mut self, bound: i8) {
        self.best = self.best.max(bound);
    }

    /// The next child to search, unless the target is reached or no move is left.
    #[inline]
    pub fn next_child(&mut self) -> Option<Node> {
        let rank = self.ranks.into_iter().fold(0, i32::max);
        if self.best >= self.target || rank == 0 {
            return None;
        }
        self.lane = LANES - 1 - rank as usize % LANES;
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
        table.set(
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
pub fn quick_win_bounds(children: &Children) -> Bounds {
    let Bounds { lower, upper } = children.parent.bounds();
    if children.select(|child| child.moves == 0).is_empty() {
        Bounds {
            lower,
            upper: win_at(children.parent.ply + 4),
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
pub fn follow_up_score(children: &Children) -> Option<i8> {
    let ply = children.parent.ply + 1;
    if children.parent.red_moves() {
        children
            .select(|child| odd_threats(child) != 0)
            .map(|lane| FollowUp::by_red(&children.get(lane)))
            .filter(FollowUp::holds)
            .map(|strategy| strategy.score(ply))
            .max()
    } else {
        children
            .select(|child| FollowUp::by_yellow(child).holds())
            .map(|lane| FollowUp::by_yellow(&children.get(lane)).score(ply))
            .max()
    }
}
