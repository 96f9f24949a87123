//! The texts of the analysis board.

pub mod board;
pub mod paste;
