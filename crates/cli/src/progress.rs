//! The progress of a long search, for someone who is watching a terminal.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use quatre_engine::solver::{Score, Solver, Solving, Task};

/// A search that ends sooner shows nothing.
const QUIET: Duration = Duration::from_secs(2);
const NODES_BETWEEN_UPDATES: u32 = 2_000_000;

/// Runs `solving` to its end. A spinner hides itself unless standard error is a terminal.
pub fn solve(mut solving: Solving, solver: &mut Solver) -> Score {
    let (start, nodes_before, mut spinner) = (Instant::now(), solver.nodes(), None);
    loop {
        if let Some(score) = solving.step(solver, NODES_BETWEEN_UPDATES) {
            spinner.iter().for_each(ProgressBar::finish_and_clear);
            return score;
        }
        if start.elapsed() >= QUIET {
            let ((lowest, highest), seconds) = (solving.bounds(), start.elapsed().as_secs());
            let millions = (solver.nodes() - nodes_before) / 1_000_000;
            (spinner.get_or_insert_with(ProgressBar::new_spinner)).set_message(format!(
                "the score is from {lowest} to {highest}, after {millions} million positions and {seconds} s"
            ));
        }
    }
}
