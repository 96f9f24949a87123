//! The game under any [`Rules`]: other boards, five in a row and PopOut.
//!
//! An [`AnyGame`] carries its rules, and [`AnyGame::classic`] says whether the engine's solver, coach
//! and Apprentice apply to it. Every other game is left to the one [`search`] here.

mod game;
mod notation;
mod position;
mod rules;
pub mod search;
mod shape;

pub use self::{
    game::{AnyGame, LONGEST_GAME},
    notation::BadNotation,
    position::{AnyPosition, BadMove, Move, Place},
    rules::{BadRules, Rules},
};
