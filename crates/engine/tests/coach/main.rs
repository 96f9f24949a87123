//! The coach against the solver's scores and a plain grid.

mod claims;
mod examples;
mod properties;
mod review;
#[path = "../support/mod.rs"]
mod support;
