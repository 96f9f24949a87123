//! People and their games. Nothing here touches a browser or a clock: callers pass in the time
//! and fresh ids, and store what they are given.
//!
//! A [`game::Round`] is one game between two [`Seats`]. A [`game::Match`] plays rounds, and each
//! one that ends becomes a fact in the [`journal::Journal`], from which every figure derives.

pub mod backup;
pub mod game;
pub mod journal;
pub mod learning;
pub mod records;
pub mod route;

mod name;
mod opponent;
mod seat;
mod settings;
mod setup;
mod variations;

pub use self::{
    name::Name,
    opponent::Opponent,
    seat::{Seat, Seats},
    settings::{Language, Settings, Speed},
    setup::{ClockRule, Mode, Pair, Setup},
    variations::{Branch, Variations},
};

/// A moment, in milliseconds since 1970 by a device's clock, which may be wrong.
pub type Timestamp = u64;

/// Names one game on every device that knows it. It is drawn at random.
pub type GameId = u64;
