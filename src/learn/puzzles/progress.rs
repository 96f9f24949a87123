//! The puzzles solved, and those whose answer was seen.

use quatre_club::{
    journal::{AnswerSeen, Fact},
    people::Person,
};
use quatre_engine::puzzles::{Day, Progress};

use super::collection::Puzzle;
use crate::{
    prelude::*,
    state::{
        calendar,
        people::{self, current},
    },
};

/// The progress, kept up to date.
pub fn watch() -> Signal<Progress> {
    memo(|| current(Person::puzzle_progress)).into()
}

fn sighting(puzzle: &Puzzle, day: Day) -> Fact {
    Fact::AnswerSeen(AnswerSeen {
        key: puzzle.key(),
        day,
    })
}

/// Records that the answer to `puzzle` is being shown, by whatever means.
pub fn see_answer(puzzle: &Puzzle) {
    people::record(sighting(puzzle, calendar::today()));
}

/// Whether the answer to `puzzle` was shown on `day`. A view or effect that asks follows the answer.
pub fn was_seen(puzzle: &Puzzle, day: Day) -> bool {
    current(|person| person.has(&sighting(puzzle, day)))
}
