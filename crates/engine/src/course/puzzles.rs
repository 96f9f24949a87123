//! Puzzles for the lessons whose idea is not a [`Theme`](crate::puzzles::Theme).

use super::{Drill, Topic, positions::game};
use crate::puzzles::Goal;

/// What the example `lesson_puzzles` prints: a game, a topic and, for a win, its number of moves.
const FILE: &str = include_str!("../../data/lesson-puzzles.txt");

impl Topic {
    /// The topics that have [`puzzles`](Self::puzzles) of their own.
    pub const WITH_PUZZLES: [Self; 5] = [
        Self::StackedThreats,
        Self::FollowUp,
        Self::GoodThreat,
        Self::Spoil,
        Self::YellowOpening,
    ];

    /// Whether it has puzzles, of its own or from its [`theme`](Self::theme).
    pub fn has_puzzles(self) -> bool {
        self.theme().is_some() || Self::WITH_PUZZLES.contains(&self)
    }

    /// Whether a puzzle of its theme with this `goal` is within reach at its lesson. The longer ones
    /// are left to the mixed and the daily puzzles.
    pub fn is_ready_for(self, goal: Goal) -> bool {
        let (Goal::Win(moves) | Goal::Defend(moves)) = goal;
        self >= Self::ForcedSequence || moves <= if self <= Self::OpenTwo { 2 } else { 3 }
    }

    /// More positions like its drills. In each, the right moves are just those that the rule
    /// [points to](Self::points_to).
    pub fn puzzles(self) -> Vec<Drill> {
        let puzzle = |line: &str| {
            let mut words = line.split(' ');
            let (moves, topic) = (words.next()?, words.next()?);
            (topic == self.name()).then(|| Drill {
                game: game(moves),
                goal: words
                    .next()
                    .and_then(|count| count.parse().ok())
                    .map(Goal::Win),
            })
        };
        FILE.lines().filter_map(puzzle).collect()
    }
}
