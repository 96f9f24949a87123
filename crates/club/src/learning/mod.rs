//! A person's way up the ladder, drawn from the journal: rating, lessons and mistakes.

mod climb;
mod mistakes;
mod next_step;

pub use self::{
    climb::{Climb, Counted, Step},
    mistakes::{Mistake, Notebook, games_to_examine},
    next_step::{NextStep, lessons_done},
};
