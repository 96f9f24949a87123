//! A person's way up the ladder, drawn from the journal: rating, lessons and mistakes.

mod climb;
mod course;
mod mistakes;
mod next_step;
mod practice;

pub use self::{
    climb::{Climb, Counted, Step},
    course::lessons_done,
    mistakes::{Mistake, Notebook, games_to_examine},
    next_step::NextStep,
    practice::Practice,
};
