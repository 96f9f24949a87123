//! What the journal keeps of a person's study.

use quatre_engine::{Column, Game, Player, coach::Slip, course::Topic, ladder::Rung, puzzles::Day};
use serde::{Deserialize, Serialize};

use crate::{GameId, Name};

/// A lesson was followed to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonDone {
    /// Their name at the time, by which earlier releases know them.
    pub who: Name,
    /// Which lesson.
    pub topic: Topic,
    /// On which day of their calendar.
    pub day: Day,
}

/// The coach went through one side's moves in a game. That takes the solver, so the result is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Examined {
    /// The game.
    pub game: GameId,
    /// The side.
    pub side: Player,
    /// The moves to learn from, the most instructive first.
    pub flaws: Vec<Flaw>,
    /// Whether none of those is in a position that was already lost. Earlier releases did not check.
    #[serde(default)]
    pub vetted: bool,
    /// From earlier releases: how many moves came before its first opening move that gave a result away.
    #[serde(default)]
    pub opening_error: Option<usize>,
}

/// A move to learn from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flaw {
    /// How many moves came before it.
    pub ply: usize,
    /// The moves that were free of its fault. An answer is judged by the coach, never by this list.
    pub good: Vec<Column>,
    /// Its kind.
    pub slip: Slip,
}

/// The coach stopped a move in a practice game, or found one to change in a game that was drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    /// The moves, up to and with that one.
    pub moves: Game,
    /// The kind of its fault, if it has one.
    pub slip: Option<Slip>,
    /// If the move was sound: the column that Hard would have answered badly.
    pub trap: Option<Column>,
    /// On which day of the player's calendar.
    pub day: Day,
}

/// Someone had another go at a position where they once went wrong. Only a day's first go counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    /// Their name at the time, by which earlier releases know them.
    pub who: Name,
    /// Names the position and its mirror image.
    pub key: u64,
    /// On which day of their calendar.
    pub day: Day,
    /// Whether they found a good move at once.
    pub right: bool,
}

/// A puzzle's answer was shown. Solving that puzzle counts again from the next day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerSeen {
    /// The puzzle's key.
    pub key: u64,
    /// On which day of the player's calendar.
    pub day: Day,
}

/// How far a practice game went without the coach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// Its id.
    pub id: u64,
    /// The opponent.
    pub rung: Rung,
    /// The player's colour.
    pub side: Player,
    /// The moves until then, from the empty board.
    pub moves: Game,
    /// How many of them were given.
    #[serde(default)]
    pub began: usize,
}

impl Run {
    /// How many of those moves were the player's.
    pub fn length(&self) -> usize {
        let plies = self.began..self.moves.ply();
        plies
            .filter(|&ply| Player::at_ply(ply) == self.side)
            .count()
    }
}
