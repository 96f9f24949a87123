//! Negamax with alpha-beta pruning, on an explicit stack. Values are for the side to move.

use super::evaluation::{WIN, evaluate, win_at};
use crate::{
    Column, Position,
    board::{CELL_COUNT, bits},
};

/// A position whose moves are being tried.
#[derive(Debug)]
struct Frame {
    position: Position,
    plies: u8,
    alpha: i32,
    beta: i32,
    best: i32,
    /// The landing cells of the moves not tried yet.
    untried: u64,
    trying: Column,
}

/// The search of one subtree at a time.
#[derive(Debug, Default)]
pub struct AlphaBeta {
    stack: Vec<Frame>,
    /// The value of the position just left, until its parent takes it.
    returned: Option<i32>,
    /// By plies left, the landing cell of the last move that refuted a line. It often does again.
    killers: [u64; 16],
    nodes: u64,
}

impl AlphaBeta {
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Sets up the search of `position`, `plies` deep.
    pub fn start(&mut self, position: Position, plies: u8, alpha: i32, beta: i32) {
        self.stack.clear();
        self.returned = if bits::has_four(position.waiter_bits()) {
            Some(-win_at(position.ply()))
        } else {
            self.enter(position, plies, alpha, beta)
        };
    }

    /// Searches until the value is known, or the node count reaches `stop_at`.
    pub fn run(&mut self, stop_at: u64) -> Option<i32> {
        while let Some(frame) = self.stack.last_mut() {
            let killer = &mut self.killers[usize::from(frame.plies) % 16];
            if let Some(reply_value) = self.returned.take() {
                frame.best = frame.best.max(-reply_value);
                frame.alpha = frame.alpha.max(frame.best);
                if frame.alpha >= frame.beta {
                    *killer = bits::playable(frame.position.occupied_bits())
                        & bits::column(frame.trying.index());
                    frame.untried = 0;
                }
            }
            if self.nodes >= stop_at {
                return None;
            }
            let preferred = if frame.untried & *killer == 0 {
                frame.untried
            } else {
                *killer
            };
            let next = Column::CENTRE_FIRST
                .into_iter()
                .find(|column| preferred & bits::column(column.index()) != 0);
            if let Some(column) = next {
                frame.untried &= !bits::column(column.index());
                frame.trying = column;
                let child = frame.position.play_unchecked(column);
                let (plies, alpha, beta) = (frame.plies - 1, -frame.beta, -frame.alpha);
                self.returned = self.enter(child, plies, alpha, beta);
            } else {
                self.returned = Some(frame.best);
                self.stack.pop();
            }
        }
        self.returned
    }

    /// Returns the value of a leaf, or pushes a frame. Nobody has four in a row in `position`.
    fn enter(&mut self, position: Position, plies: u8, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        let ply = position.ply();
        if ply == CELL_COUNT {
            return Some(0);
        }
        if plies == 0 {
            return Some(evaluate(position));
        }
        let occupied = position.occupied_bits();
        let mut untried = bits::playable(occupied);
        if bits::threats(position.mover_bits(), occupied) & untried != 0 {
            return Some(win_at(ply + 1));
        }
        if plies >= 2 {
            // A move that lets the opponent win at once has the lowest value there is.
            let dangers = bits::threats(position.waiter_bits(), occupied);
            let blocks = dangers & untried;
            if blocks != 0 {
                untried = blocks;
            }
            untried &= !(dangers >> 1);
            if untried == 0 || blocks.count_ones() > 1 {
                return Some(-win_at(ply + 2));
            }
        }
        self.stack.push(Frame {
            position,
            plies,
            alpha,
            beta,
            best: -WIN,
            untried,
            trying: Column::CENTRE,
        });
        None
    }
}
