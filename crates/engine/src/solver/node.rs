//! A position as the search sees it.

use super::{Score, score::win_at};
use crate::{Position, board::bits};

/// What is known of a score: it lies in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i8,
    pub upper: i8,
}

impl Bounds {
    /// The bounds that need no search. They meet unless the position makes a valid [`Node`].
    pub fn at_a_glance(position: Position) -> Self {
        let exactly = |score| Self {
            lower: score,
            upper: score,
        };
        let (ply, node) = (position.ply(), Node::new(position));
        if let Some(score) = Score::of_finished(position) {
            exactly(score.0)
        } else if bits::threats(node.mover, node.occupied) & bits::playable(node.occupied) != 0 {
            exactly(win_at(ply))
        } else if node.moves == 0 {
            exactly(-win_at(ply + 1))
        } else {
            Self {
                lower: -win_at(ply + 3),
                upper: win_at(ply + 2),
            }
        }
    }
}

/// A position in which the side to move cannot win at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub mover: u64,
    pub occupied: u64,
    /// The cells the mover can play without losing at once.
    pub moves: u64,
    pub waiter_threats: u64,
}

impl Node {
    pub fn new(position: Position) -> Self {
        Self::of(position.mover_bits(), position.occupied_bits())
    }

    fn of(mover: u64, occupied: u64) -> Self {
        let waiter_threats = bits::threats(mover ^ occupied, occupied);
        let playable = bits::playable(occupied);
        let allowed = match playable & waiter_threats {
            0 => playable,
            forced if forced.is_power_of_two() => forced,
            _ => 0,
        };
        Self {
            mover,
            occupied,
            moves: allowed & !(waiter_threats >> 1),
            waiter_threats,
        }
    }

    pub fn play(&self, cell: u64) -> Self {
        Self::of(self.mover ^ self.occupied, self.occupied | cell)
    }
}
