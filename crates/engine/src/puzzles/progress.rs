use serde::{Deserialize, Serialize};

use super::Puzzle;

/// A date on the player's calendar, as days since 1 January 1970.
pub type Day = u32;

/// What a player has solved. Puzzles are named by position, so it outlives any puzzle file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The [`Puzzle::key`] of each puzzle solved.
    solved: Vec<u64>,
    /// Each day whose puzzle was solved on that day.
    days: Vec<Day>,
}

fn add<T: PartialEq>(set: &mut Vec<T>, item: T) {
    if !set.contains(&item) {
        set.push(item);
    }
}

impl Progress {
    /// The progress of a player who has solved the puzzles with these keys, and the daily ones of these days.
    pub fn of(solved: Vec<u64>, days: Vec<Day>) -> Self {
        Self { solved, days }
    }

    /// Records that `puzzle` is solved.
    pub fn solve(&mut self, puzzle: &Puzzle) {
        add(&mut self.solved, puzzle.key());
    }

    /// Records that the puzzle of `day` is solved.
    pub fn solve_daily(&mut self, day: Day) {
        add(&mut self.days, day);
    }

    /// Whether `puzzle` has ever been solved.
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.has_solved_key(puzzle.key())
    }

    /// Whether the puzzle with this [`Puzzle::key`] has ever been solved.
    pub fn has_solved_key(&self, key: u64) -> bool {
        self.solved.contains(&key)
    }

    /// Whether the puzzle of `day` was solved.
    pub fn has_solved_daily(&self, day: Day) -> bool {
        self.days.contains(&day)
    }

    /// The days in a row whose puzzle was solved. It stands until the end of `today`.
    pub fn streak(&self, today: Day) -> usize {
        let earlier = (0..today).rev();
        let run = earlier.take_while(|&day| self.has_solved_daily(day));
        run.count() + usize::from(self.has_solved_daily(today))
    }

    /// Adds what `other` has solved. Doing so twice changes nothing more.
    pub fn merge(&mut self, other: &Self) {
        for &key in &other.solved {
            add(&mut self.solved, key);
        }
        for &day in &other.days {
            add(&mut self.days, day);
        }
    }
}
