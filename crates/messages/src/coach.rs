//! The coach's questions. The solver's worker answers them.

use quatre_engine::{
    Column, Game, Player, WIDTH,
    coach::{Hint, Judgement, Lesson, Moment, Outlook, Teaching, Tip, Victory},
};
use serde::{Deserialize, Serialize};

use crate::{Question, Worker, solver::SolverFailure};

/// The answer to any of the coach's questions.
pub type Answer<T> = Result<T, SolverFailure>;

macro_rules! question {
    ($(#[$doc:meta])* $name:ident $(($more:ty))? -> $answer:ty) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name(pub Game $(, pub $more)?);

        impl Question for $name {
            const WORKER: Worker = Worker::Solver;
            const NAME: &'static str = stringify!($name);
            type Progress = ();
            type Answer = Answer<$answer>;
        }
    };
}

question! {
    /// What the side to move can expect.
    OutlookOf -> Outlook
}
question! {
    /// What each column would give the side to move.
    ColumnsOf -> [Option<Outlook>; WIDTH]
}
question! {
    /// The best move and why, unless the game is over.
    HintFor -> Option<Hint>
}
question! {
    /// What there is to say about the last move, if there is one.
    LessonOf -> Option<Lesson>
}
question! {
    /// The best moves of both sides, to the end of the game.
    BestLineOf -> Vec<Column>
}
question! {
    /// The move to advise a learner, and why, unless the game is over. So many of its moves were given.
    TipFor(usize) -> Option<Tip>
}
question! {
    /// The game's one lesson for the player of this side, and how it was won, after so many given moves.
    ReviewFor((Player, usize)) -> (Option<Teaching>, Option<Victory>)
}
question! {
    /// What the last move was worth, and its lesson if it threw something away.
    VerdictOn -> Option<(Judgement, Option<Teaching>)>
}
question! {
    /// This side's moves to learn from, the most instructive first.
    MomentsOf(Player) -> Vec<Moment>
}
