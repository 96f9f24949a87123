//! A null-window search on an explicit stack: does the score reach a target?

use super::{
    node::{Bounds, Node},
    score::win_at,
    table::Table,
};
use crate::{Column, WIDTH, board::bits};

#[derive(Debug)]
struct Frame {
    key: u64,
    target: i8,
    best: i8,
    known: Bounds,
    children: [Node; WIDTH],
    left: usize,
}

#[derive(Debug)]
pub struct Proof {
    next: (Node, i8),
    stack: Vec<Frame>,
}

impl Proof {
    pub fn new(root: Node, target: i8) -> Self {
        Self {
            next: (root, target),
            stack: Vec::new(),
        }
    }

    /// Returns a lower bound that reaches the target, or an upper bound that does not.
    pub fn run(&mut self, table: &mut Table, nodes: &mut u64, stop_at: u64) -> Option<i8> {
        while *nodes < stop_at {
            *nodes += 1;
            let mut bound = self.enter(table);
            loop {
                let Some(frame) = self.stack.last_mut() else {
                    return bound;
                };
                frame.best = bound.map_or(frame.best, |bound| frame.best.max(-bound));
                if frame.best >= frame.target {
                    frame.known.lower = frame.best;
                } else if frame.left == 0 {
                    frame.known.upper = frame.best;
                } else {
                    frame.left -= 1;
                    self.next = (frame.children[frame.left], 1 - frame.target);
                    break;
                }
                table.set(frame.key, frame.known);
                bound = Some(frame.best);
                self.stack.pop();
            }
        }
        None
    }

    fn enter(&mut self, table: &Table) -> Option<i8> {
        let (node, target) = self.next;
        let ply = node.occupied.count_ones() as usize;
        if node.moves == 0 {
            return Some(-win_at(ply + 1));
        }
        let key = node.mover + node.occupied;
        let known = table.get(key);
        let (lower, upper) = (
            known.lower.max(-win_at(ply + 3)),
            known.upper.min(win_at(ply + 2)),
        );
        if lower >= target {
            return Some(lower);
        } else if upper < target {
            return Some(upper);
        }
        let (mut children, mut left) = ([Node::default(); WIDTH], 0);
        for column in Column::CENTRE_FIRST.into_iter().rev() {
            let cell = node.moves & bits::column(column.index());
            if cell != 0 {
                children[left] = node.play(cell);
                left += 1;
            }
        }
        children[..left].sort_by_key(|child| child.waiter_threats.count_ones());
        self.stack.push(Frame {
            key,
            target,
            best: lower,
            known,
            children,
            left,
        });
        None
    }
}
