//! The ladder: twelve opponents, each a step stronger than the last.

mod rung;

pub use self::rung::{Method, Rung};
