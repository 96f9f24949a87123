//! The coach against the solver's scores and a plain grid.

mod claims;
mod examples;
mod minimax;
mod properties;
mod review;
mod story;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
