//! The course: short lessons that lead from a first four in a row to beating Hard.
//!
//! A lesson shows an example of its idea, asks for a few [`Drill`]s, and ends in a [`Finale`].

mod positions;
mod topic;

pub use self::{
    positions::{Drill, Finale},
    topic::Topic,
};
