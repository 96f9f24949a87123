//! The questions about games that are not classic. The solver's worker answers them.

use quatre_rules::{
    AnyGame,
    search::{Level, Survey},
};
use serde::{Deserialize, Serialize};

use crate::{Question, Worker};

/// Asks for a search of `game`, which ends sooner if it has nothing more to find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SurveyOf {
    /// The game so far.
    pub game: AnyGame,
    /// What the search is for.
    pub purpose: Purpose,
}

/// What a search is for, which decides how long it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// The best moves, as this level sees them.
    Move(Level),
    /// Every move, for a hint or the analysis board.
    Advice,
    /// Every move, briefly, for one of the many turns of a review.
    Review,
}

impl Question for SurveyOf {
    const WORKER: Worker = Worker::Solver;
    const NAME: &'static str = "survey-of";
    type Progress = ();
    /// It has no moves if the game is over.
    type Answer = crate::coach::Answer<Survey>;
}
