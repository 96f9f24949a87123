//! The ladder: twelve opponents, each a step stronger than the last, and a player's place on it.

mod rating;
mod rung;

pub use self::{
    rating::Rating,
    rung::{Method, Rung},
};
