//! The rules of four in a row and its computer players.
//!
//! Nothing here touches a browser, a clock or a global random generator: callers pass in the
//! generator and decide how long to work.

pub mod apprentice;
pub mod board;
pub mod coach;
pub mod course;
pub mod help;
pub mod ladder;
pub mod puzzles;
pub mod reader;
pub mod rules;
pub mod search;
pub mod solver;

mod level;
mod sorted;

pub use board::{
    Cell, Cells, Column, Game, HEIGHT, IllegalMove, NotationError, Outcome, Player, Position, WIDTH,
};
pub use level::Level;

/// The generator behind every seeded choice. It gives the same numbers natively and in the browser.
pub type SeededRng = rand::rngs::Xoshiro256PlusPlus;
