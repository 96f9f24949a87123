//! The game under any [`Rules`]: other boards, five in a row and PopOut.
//!
//! An [`AnyGame`] carries its rules, and [`AnyGame::classic`] says whether the ladder, the course
//! and the Apprentice apply to it. The [`search`] here plays the levels under other rules, and proves what it can in PopOut.

mod definition;
mod game;
mod notation;
mod position;
pub mod search;
mod shape;

pub use self::{
    definition::{BadRules, Rules},
    game::{AnyGame, LONGEST_GAME},
    notation::BadNotation,
    position::{AnyPosition, BadMove, Move, Place},
};
