//! A position of a lost game, weighed both ways: playing there as before, and playing otherwise.

use rand::Rng;

use super::{Choice, Search, Strength, evaluation::is_decided};
use crate::{Column, Position};

/// The two searches that make a [`Fork`].
#[derive(Debug)]
pub struct Weighing {
    stay: Search,
    leave: Search,
}

impl Weighing {
    /// `None` if there is nothing to weigh, as when a block is forced or no column was `tried`.
    pub fn new(
        position: Position,
        tried: &[Column],
        strength: Strength,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        Some(Self {
            stay: Search::among(position, strength, rng, |column| tried.contains(column))?,
            leave: Search::among(position, strength, rng, |column| !tried.contains(column))?,
        })
    }

    pub fn step(&mut self, budget: u32) -> Option<Fork> {
        Some(Fork {
            stay: self.stay.step(budget)?,
            leave: self.leave.step(budget)?,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Fork {
    /// The best of the moves that were played here.
    pub stay: Choice,
    /// The best of the others.
    pub leave: Choice,
}

impl Fork {
    /// How much worse the new move looks than the old one.
    pub fn cost(self) -> i32 {
        let [stay, leave] = self.values();
        stay - leave
    }

    /// Whether the game is still open after either move. If not, the search sees the result for
    /// itself, and a memory has nothing to add.
    pub fn is_open(self) -> bool {
        !self.values().into_iter().any(is_decided)
    }

    /// Whether the line can be left here for less than `cost`.
    pub fn is_cheaper_than(self, cost: i32) -> bool {
        self.is_open() && self.cost() < cost
    }

    fn values(self) -> [i32; 2] {
        [self.stay, self.leave].map(|choice| choice.value.expect("it was searched, not drawn"))
    }
}
