//! The texts of the history.

pub mod games;
