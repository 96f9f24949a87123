//! A null-window negamax on an explicit stack: does a node's score reach a target?

use super::{frame::Frame, node::Node, table::Table};
use crate::board::CELL_COUNT;

/// A bound from Red's side, so that it can pass through any number of forced moves unchanged.
#[derive(Clone, Copy)]
struct RedBound(i8);

impl RedBound {
    #[inline]
    fn new(bound: i8, node: &Node) -> Self {
        Self(Self(bound).seen_from(node))
    }

    #[inline]
    fn seen_from(self, node: &Node) -> i8 {
        if node.red_moves() { self.0 } else { -self.0 }
    }
}

#[derive(Debug)]
pub struct Proof {
    root: Node,
    /// Red's target and Yellow's: one side reaches its own exactly when the other does not.
    targets: [i8; 2],
    /// The node to visit next.
    next: Node,
    frames: Vec<Frame>,
    depth: usize,
}

impl Proof {
    pub fn new(root: Node, target: i8) -> Self {
        let mut targets = [1 - target; 2];
        targets[root.ply % 2] = target;
        Self {
            root,
            targets,
            next: root,
            frames: vec![Frame::default(); CELL_COUNT - root.ply],
            depth: 0,
        }
    }

    /// Returns a lower bound that reaches the target or an upper bound that does not, unless
    /// `nodes` gets to `stop_at` first.
    // Only the solver's worker calls this, so the rest of the site runs without SIMD.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn run(&mut self, table: &mut Table, nodes: &mut u64, stop_at: u64) -> Option<i8> {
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
                bound = Some(RedBound::new(frame.close(table, *nodes), frame.node()));
                self.depth -= 1;
            }
        }
        None
    }

    /// Plays through forced moves, then either finds a bound or opens a frame.
    #[inline]
    fn visit(&mut self, table: &Table, nodes: u64) -> Option<RedBound> {
        let mut node = self.next;
        loop {
            let target = self.targets[node.ply % 2];
            if let Some(bound) = node.bounds().settle(target) {
                return Some(RedBound::new(bound, &node));
            }
            if node.moves & (node.moves - 1) != 0 {
                let bound = self.frames[self.depth]
                    .open(&node, target, table, nodes)
                    .break_value();
                self.depth += usize::from(bound.is_none());
                return bound.map(|bound| RedBound::new(bound, &node));
            }
            node = node.play(node.moves);
        }
    }
}
