//! What the Apprentice expects of each move, and what a finished game says it should have expected.

use super::{
    intuition::worth,
    memory::Memory,
    record::Address,
    rules::{Columns, Situation, situation},
};
use crate::{Column, Outcome, Position, WIDTH, board::CELL_COUNT};

/// The network's guess weighs as much as this many tries of a move in self-play,
const INTUITION_TRIES: f32 = 2.0;
/// and the tries weigh at most this many, since the older ones fade.
const MOST_TRIES: i32 = 8;
/// λ: how far the end of a game reaches back into the moves before it.
const TRACE_DECAY: f32 = 0.7;
/// A move that looked this much worse than the best tells nothing of the moves before it.
const TRACE_CUT: f32 = 0.5;
/// γ: a result counts a little less for each ply before it, so a quick win beats a slow one.
const DISCOUNT: f32 = 0.99;

/// The Apprentice's view of the moves of one position. Results run from -1 to 1, for the mover.
#[derive(Clone, Copy, Debug)]
pub(super) struct Evaluation {
    pub position: Position,
    pub situation: Situation,
    /// The moves judged.
    pub columns: Columns,
    /// The result that the network alone expects.
    pub intuition: [f32; WIDTH],
    /// The result that it expects, all told.
    pub expected: [f32; WIDTH],
    /// How often self-play has tried each move since it began to count here.
    pub tries: [i32; WIDTH],
}

impl Memory {
    /// Judges the moves that the rules allow in an unfinished game, by the network alone.
    pub(super) fn guess(&self, position: Position) -> Evaluation {
        let (situation, columns) = situation(position);
        let mut evaluation = Evaluation {
            position,
            situation,
            columns,
            intuition: [0.0; WIDTH],
            expected: [0.0; WIDTH],
            tries: [0; WIDTH],
        };
        if situation == Situation::Win {
            evaluation.expected = [1.0; WIDTH];
        } else if position.ply() + 1 < CELL_COUNT {
            evaluation.intuition = self.network.sums(position, columns).map(worth);
            evaluation.expected = evaluation.intuition;
        }
        evaluation
    }

    /// The network's [`guess`](Self::guess), corrected by what self-play has found here.
    pub(super) fn evaluate(&self, position: Position) -> Evaluation {
        let mut evaluation = self.guess(position);
        if evaluation.situation == Situation::Free {
            let address = Address::of(position);
            let estimates = self.self_play_page(address).estimates(address);
            for (index, record) in estimates.into_iter().enumerate() {
                let Some(record) = record else { continue };
                let weight = record.value().min(MOST_TRIES) as f32;
                let sum =
                    INTUITION_TRIES * evaluation.intuition[index] + weight * record.estimate();
                evaluation.expected[index] = sum / (INTUITION_TRIES + weight);
                evaluation.tries[index] = record.value();
            }
        }
        evaluation
    }
}

impl Evaluation {
    pub fn of(&self, column: Column) -> f32 {
        self.expected[column.index()]
    }

    /// The most that it expects of one of `columns`, or -1 if there is none.
    pub fn best_of(&self, columns: Columns) -> f32 {
        let results = columns.iter().map(|column| self.of(column));
        results.fold(-1.0, f32::max)
    }

    /// Those of `columns` of which it expects the most.
    pub fn favourites(&self, columns: Columns) -> Columns {
        columns.highest(|column| self.of(column))
    }

    pub fn is_practised(&self) -> bool {
        self.tries != [0; WIDTH]
    }
}

/// One move of a game, with what the Apprentice thought at the time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub evaluation: Evaluation,
    pub column: Column,
}

/// Each move but the last, from the end of the game backwards, with its λ-return: what the rest of
/// the game says that it was worth. The worse a move looked, the less of what followed is passed
/// back, so that neither exploration nor a blunder is blamed on the moves before it.
pub(super) fn hindsight(steps: &[Step], outcome: Outcome) -> impl Iterator<Item = (&Step, f32)> {
    let last = if outcome == Outcome::Draw { 0.0 } else { 1.0 };
    steps.windows(2).rev().scan(last, |result, pair| {
        let Step { evaluation, column } = &pair[1];
        let best = evaluation.best_of(evaluation.columns);
        // Only a person can miss a win or a block.
        let is_allowed = evaluation.columns.contains(*column);
        let played = evaluation.of(*column);
        let trace = match evaluation.situation {
            _ if !is_allowed => 0.0,
            Situation::Free => TRACE_DECAY * (1.0 - (best - played) / TRACE_CUT).max(0.0),
            _ => 1.0,
        };
        *result = -DISCOUNT * (best + trace * (*result - played)).clamp(-1.0, 1.0);
        Some((&pair[0], *result))
    })
}
