//! A null-window negamax on an explicit stack: does a node's score reach a target?

use super::{
    frame::Frame,
    history::History,
    horizon,
    layout::{Bits, Layout},
    node::Node,
    table::{Stored, Table},
};

/// A bound from Red's side, so that it can pass through any number of forced moves unchanged.
#[derive(Clone, Copy)]
struct RedBound(i8);

impl RedBound {
    #[inline]
    fn new<L: Layout>(bound: i8, node: &Node<L>) -> Self {
        Self(Self(bound).seen_from(node))
    }

    #[inline]
    fn seen_from<L: Layout>(self, node: &Node<L>) -> i8 {
        if node.red_moves() { self.0 } else { -self.0 }
    }
}

#[derive(Debug)]
pub struct Proof<L: Stored> {
    layout: L,
    root: Node<L>,
    /// Red's target and Yellow's: one side reaches its own exactly when the other does not.
    targets: [i8; 2],
    /// The node to visit next.
    next: Node<L>,
    frames: Vec<Frame<L>>,
    depth: usize,
    history: History,
}

impl<L: Stored> Proof<L> {
    pub fn new(layout: L, root: Node<L>, target: i8) -> Self {
        let mut targets = [1 - target; 2];
        targets[root.ply % 2] = target;
        Self {
            layout,
            root,
            targets,
            next: root,
            frames: vec![
                Frame::default();
                horizon::plies_left(&layout, &root, target).saturating_sub(horizon::PLIES)
            ],
            depth: 0,
            history: History::new(),
        }
    }

    /// Returns a lower bound that reaches the target or an upper bound that does not, unless
    /// `nodes` gets to `stop_at` first.
    // Only the solver's worker calls this, so the rest of the site runs without SIMD.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn run(&mut self, table: &mut Table, nodes: &mut u64, stop_at: u64) -> Option<i8> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has each feature that the function is compiled for.
            return unsafe { self.search_with_avx2(table, nodes, stop_at) };
        }
        self.search(table, nodes, stop_at)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn search_with_avx2(&mut self, table: &mut Table, nodes: &mut u64, stop_at: u64) -> Option<i8> {
        self.search(table, nodes, stop_at)
    }

    /// [`run`](Self::run) with the instructions of whichever function it is inlined in. The larger
    /// functions that it calls are `inline(always)` too, or they would keep to the oldest ones.
    #[inline(always)]
    pub fn search(&mut self, table: &mut Table, nodes: &mut u64, stop_at: u64) -> Option<i8> {
        table.keep_for::<L>();
        while *nodes < stop_at {
            *nodes += 1;
            let mut bound = self.visit(table, *nodes);
            loop {
                let Some(frame) = self.frames[..self.depth].last_mut() else {
                    return bound.map(|bound| bound.seen_from(&self.root));
                };
                if let Some(bound) = bound {
                    frame.record(bound.seen_from(frame.node()));
                }
                if let Some(child) = frame.next_child() {
                    self.next = child;
                    break;
                }
                let closed = frame.close(table, &mut self.history, *nodes);
                bound = Some(RedBound::new(closed, frame.node()));
                self.depth -= 1;
            }
        }
        None
    }

    /// Plays through forced moves, then either finds a bound or opens a frame.
    #[inline(always)]
    fn visit(&mut self, table: &Table, nodes: u64) -> Option<RedBound> {
        let (layout, mut node) = (&self.layout, self.next);
        loop {
            let target = self.targets[node.ply % 2];
            if let Some(bound) = node.bounds(layout).settle(target) {
                return Some(RedBound::new(bound, &node));
            }
            if node.moves.without_lowest().any() {
                if let Some(bound) = horizon::bound(layout, &node, target) {
                    return Some(RedBound::new(bound, &node));
                }
                let bound = self.frames[self.depth]
                    .open(layout, &node, target, table, &self.history, nodes)
                    .break_value();
                self.depth += usize::from(bound.is_none());
                return bound.map(|bound| RedBound::new(bound, &node));
            }
            node = node.play(layout, node.moves);
        }
    }
}
