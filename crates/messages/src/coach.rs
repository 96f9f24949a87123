//! The coach's questions. The solver's worker answers them.

use quatre_engine::{
    Column, Game, Player, WIDTH,
    coach::{Critique, Hint, Outlook, Review},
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
    /// A best move, unless the game is over.
    BestMoveOf -> Option<Column>
}
question! {
    /// The best moves of both sides, to the end of the game.
    BestLineOf -> Vec<Column>
}
question! {
    /// The move to advise, and why, unless the game is over. So many of its moves were given.
    HintFor(usize) -> Option<Hint>
}
question! {
    /// The critique of the last move, unless it is one of so many given moves.
    CritiqueOf(usize) -> Option<Critique>
}
question! {
    /// These sides' bad moves after so many given moves, the most instructive first.
    BadMovesOf((usize, Vec<Player>)) -> Vec<Critique>
}
question! {
    /// The review for this side, after so many given moves.
    ReviewOf((usize, Player)) -> Review
}
question! {
    /// Hard's move in the practice of a start, unless the game is over.
    StartReplyTo -> Option<Column>
}
question! {
    /// Where this side could have set Hard a trap, after so many given moves: the ply, and the column.
    TrapIn((usize, Player)) -> Option<(usize, Column)>
}
