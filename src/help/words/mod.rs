//! The texts of the help.

pub mod offline;
pub mod rules;
