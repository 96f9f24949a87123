//! The question that the levels are asked under other rules. The solver's worker answers it.

use quatre_engine::rules::{
    AnyGame,
    search::{Choice, Level},
};
use serde::{Deserialize, Serialize};

use crate::{Question, Worker};

/// Asks for the move of a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelMove {
    /// The game so far.
    pub game: AnyGame,
    /// Who is to move.
    pub level: Level,
    /// Picks among equal moves.
    pub seed: u32,
}

impl Question for LevelMove {
    const WORKER: Worker = Worker::Solver;
    const NAME: &'static str = "level-move";
    type Progress = ();
    /// `None` if the game is over.
    type Answer = crate::coach::Answer<Option<Choice>>;
}
