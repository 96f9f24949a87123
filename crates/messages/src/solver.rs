//! The questions that the exact solver answers.

use quatre_engine::{Game, solver::BestMove};
use serde::{Deserialize, Serialize};

use crate::{Question, Worker};

/// Why there is no exact answer. The solver never guesses, and asking again tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverFailure {
    /// The opening book could not be fetched or read.
    Book,
    /// Even the smallest table was refused.
    Memory,
}

/// What the solver is doing. It reports nothing about a quick search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverProgress {
    /// Waiting for the opening book.
    LoadingBook,
    /// Searching, with a rough percentage done that never goes down.
    Searching(u8),
}

/// Asks for the move of the level Perfect.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PerfectMove {
    /// The game so far.
    pub game: Game,
    /// Picks among equal moves.
    pub seed: u32,
}

/// The answer to [`PerfectMove`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerfectChoice {
    /// The column and its score.
    pub best: BestMove,
    /// How many positions were searched: 0 when the book knew.
    pub nodes: u32,
    /// How long the answer took.
    pub milliseconds: u32,
}

impl Question for PerfectMove {
    const WORKER: Worker = Worker::Solver;
    const NAME: &'static str = "perfect-move";
    type Progress = SolverProgress;
    /// `None` if the game is over.
    type Answer = Result<Option<PerfectChoice>, SolverFailure>;
}

/// Has the solver prepare its reply to each move that the player may make.
///
/// It gives way to every other question, and ends by itself. Cancel it when the player moves or
/// the page is hidden: what it has found is kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ponder {
    /// The game so far, with the player to move.
    pub game: Game,
}

impl Question for Ponder {
    const WORKER: Worker = Worker::Solver;
    const NAME: &'static str = "ponder";
    type Progress = ();
    type Answer = Result<(), SolverFailure>;
}
