//! The texts of the history.

pub mod backup;
pub mod games;
