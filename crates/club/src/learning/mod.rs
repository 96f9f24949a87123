//! A person's way to beating Hard, drawn from the journal.

mod climb;
mod path;
mod practice;
mod queue;
mod weakness;

pub use self::{
    climb::{Climb, Counted, RatedGame},
    path::{Path, PathStep, StepState},
    practice::Practice,
    queue::{Mistake, Queue, games_to_examine, is_worth_asking},
    weakness::Weakness,
};
