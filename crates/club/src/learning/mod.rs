//! A person's way up the ladder, drawn from the journal: rating, lessons and mistakes.

mod climb;
mod mistakes;
mod next_step;
mod practice;

pub use self::{
    climb::{Climb, Counted, Step},
    mistakes::{Mistake, Notebook, games_to_examine},
    next_step::{NextStep, lessons_done},
    practice::Practice,
};
