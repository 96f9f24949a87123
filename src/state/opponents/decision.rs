use quatre_engine::rules::{self, Move};
use quatre_engine::{apprentice::Reason, search::Choice};
use quatre_messages::solver::{PerfectChoice, SolverFailure};

use crate::platform::chunk::NotLoaded;

pub type Decided = Result<Decision, MoveFailure>;

/// A computer's move, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub play: Move,
    pub reasoning: Reasoning,
    /// Whether this move leaves a game that it once lost to this person.
    pub remembers: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reasoning {
    Search {
        choice: Choice,
        milliseconds: u32,
    },
    Exact(PerfectChoice),
    OtherRules(rules::search::Choice),
    Apprentice {
        reason: Reason,
        expected: f32,
        table: String,
    },
}

/// Why a computer could not move. Asking again may work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFailure {
    /// Its code or its worker could not be started.
    Worker,
    Solver(SolverFailure),
}

impl From<NotLoaded> for MoveFailure {
    fn from(_: NotLoaded) -> Self {
        Self::Worker
    }
}
