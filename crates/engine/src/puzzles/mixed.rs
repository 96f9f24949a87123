//! A run of puzzles on any theme, which follows the player's results.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Progress, Puzzle, Theme};

/// The latest puzzles solved tell how far ahead a player sees.
const LATEST_SOLVED: usize = 9;

/// The puzzles tried so far in one run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MixedRun {
    /// Makes one run differ from another.
    pub seed: u64,
    /// The key of each puzzle, and whether it was solved at the first try.
    pub results: Vec<(u64, bool)>,
}

impl MixedRun {
    /// It ends at this many misses.
    pub const LIVES: usize = 3;

    /// How many puzzles were solved.
    pub fn solved(&self) -> usize {
        self.results.iter().filter(|result| result.1).count()
    }

    /// How many were missed.
    pub fn misses(&self) -> usize {
        self.results.len() - self.solved()
    }

    /// The next of `puzzles`, unless the run is over. It starts a little under what the player last
    /// solved, gets harder with each success and easier after a miss. It prefers a new puzzle, and the
    /// themes that were missed or are their `weakness`.
    pub fn next<'a>(
        &self,
        puzzles: impl Iterator<Item = &'a Puzzle> + Clone,
        progress: &Progress,
        weakness: Option<Theme>,
    ) -> Option<&'a Puzzle> {
        let find = |key| puzzles.clone().find(|puzzle| puzzle.key() == key);
        let is_tried = |key| self.results.iter().any(|result| result.0 == key);
        let earlier = progress.solved.iter().rev().filter(|&&key| !is_tried(key));
        let seen = earlier.filter_map(|&key| Some(usize::from(find(key)?.goal.plies())));
        let mut seen = Vec::from_iter(seen.take(LATEST_SOLVED));
        seen.sort_unstable();
        let usual = seen
            .get(seen.len() / 2)
            .map_or(0, |plies| plies.saturating_sub(2));
        let wanted = (usual + 1 + self.solved() / 2).saturating_sub(self.misses());

        let theme_of = |result: &(u64, bool)| Some(find(result.0)?.theme);
        let missed = self.results.iter().filter(|result| !result.1);
        let weak = Vec::from_iter(missed.filter_map(theme_of).chain(weakness));
        let last = self.results.last().and_then(theme_of);
        let open = puzzles.clone().filter(|puzzle| !is_tried(puzzle.key()));
        let best = open.min_by_key(|puzzle| {
            let mut shuffle = DefaultHasher::new();
            (self.seed, puzzle.key()).hash(&mut shuffle);
            (
                wanted.abs_diff(puzzle.goal.plies().into()) / 2,
                progress.solved.contains(&puzzle.key()),
                Some(puzzle.theme) == last,
                !weak.contains(&puzzle.theme),
                shuffle.finish(),
            )
        });
        best.filter(|_| self.misses() < Self::LIVES)
    }
}
