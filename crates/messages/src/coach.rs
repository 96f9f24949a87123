//! The coach's questions. The solver's worker answers them.

use quatre_engine::{
    Cell, Column, Game, Player,
    coach::{Budget, Critique, Hint, Outlook, Review},
    rules::{AnyGame, Move},
};
use serde::{Deserialize, Serialize};

use crate::{Question, Worker, solver::SolverFailure};

/// The answer to any of the coach's questions.
pub type Answer<T> = Result<T, SolverFailure>;

macro_rules! question {
    ($(#[$doc:meta])* $name:ident($game:ty $(, $more:ty)?) -> $answer:ty) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name(pub $game $(, pub $more)?);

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
    OutlookOf(AnyGame, Budget) -> Outlook
}
question! {
    /// What each move would give the side to move.
    MovesOf(AnyGame) -> Vec<(Cell, Outlook)>
}
question! {
    /// A best move, unless the game is over.
    BestMoveOf(Game) -> Option<Column>
}
question! {
    /// The best moves of both sides, for as far as they are proved. If none is, the hint's move.
    BestLineOf(AnyGame) -> Vec<Move>
}
question! {
    /// The move to advise, and why, unless the game is over. So many of its moves were given.
    HintFor(AnyGame, usize) -> Option<Hint>
}
question! {
    /// The critique of the last move, unless it is one of so many given moves.
    CritiqueOf(AnyGame, usize) -> Option<Critique>
}
question! {
    /// These sides' bad moves after so many given moves, the most instructive first.
    BadMovesOf(Game, (usize, Vec<Player>)) -> Vec<Critique>
}
question! {
    /// The review for this side, after so many given moves.
    ReviewOf(AnyGame, (usize, Player)) -> Review
}
question! {
    /// Hard's move in the practice of a start, unless the game is over.
    StartReplyTo(Game) -> Option<Column>
}
question! {
    /// Where this side could have set Hard a trap, after so many given moves: the ply, and the column.
    TrapIn(Game, (usize, Player)) -> Option<(usize, Column)>
}
