//! The coach's questions. The solver's worker answers them.

use quatre_engine::{
    Column, Game, Player, WIDTH,
    coach::{Hint, Lesson, Moment, Outlook, Story},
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
    /// The game's story, for the player of this side if one is given.
    StoryOf(Option<Player>) -> Story
}
question! {
    /// This side's moves to learn from, the most instructive first.
    MomentsOf(Player) -> Vec<Moment>
}
