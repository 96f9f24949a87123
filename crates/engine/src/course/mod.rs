//! The course: short lessons that lead from a first disc in the centre to beating Hard.
//!
//! A lesson shows an example of its idea, or a [`Playout`], asks for a few [`Drill`]s, and ends in a
//! [`Finale`].

mod idea;
mod placement;
mod playout;
mod positions;
mod puzzles;
mod start;
mod topic;
mod trap;

pub use self::{
    playout::Playout,
    positions::{Drill, Finale},
    start::Start,
    topic::Topic,
    trap::trap,
};
