//! The rules of four in a row and its computer players.
//!
//! Nothing here touches a browser, a clock or a global random generator: callers pass in the
//! generator and decide how long to work.
//!
//! # Stability
//!
//! What a release made public stays: an item that is no longer wanted is deprecated, never removed.
//! A deprecated variant is never produced. The first releases differ in a few variants and fields,
//! so give a `match` a `_` arm and a struct pattern a `..`; `api-exceptions.txt` lists each case.
//! The workspace's other crates are the site's own, and have no stable API.

pub mod apprentice;
pub mod board;
pub mod coach;
pub mod course;
pub mod ladder;
pub mod puzzles;
pub mod reader;
pub mod search;
pub mod solver;

mod level;

pub use board::{
    Cell, Cells, Column, Game, HEIGHT, IllegalMove, NotationError, Outcome, Player, Position, WIDTH,
};
pub use level::Level;

/// The generator behind every seeded choice. It gives the same numbers natively and in the browser.
pub type SeededRng = rand::rngs::Xoshiro256PlusPlus;
