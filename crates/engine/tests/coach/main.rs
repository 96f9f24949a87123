//! The coach against the solver's scores and a plain grid.

mod budgets;
mod claims;
mod examples;
mod judgement;
mod minimax;
mod properties;
mod review;
mod rules;
#[path = "../support/mod.rs"]
mod support;
mod victory;
