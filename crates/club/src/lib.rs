//! People and their games. Nothing here reads a clock or a store: callers pass in the time and
//! fresh ids, and store what they are given.
//!
//! A [`game::Round`] is one game between two [`Seats`]. A [`game::Match`] plays rounds, and each
//! one that ends becomes a fact in the [`journal::Journal`], from which every figure derives.

pub mod backup;
pub mod game;
pub mod journal;
pub mod learning;
pub mod people;
pub mod records;

mod fairness;
mod name;
mod opponent;
mod seat;
mod series;
mod setup;

pub use self::{
    fairness::HelpOffer,
    name::Name,
    opponent::Opponent,
    seat::{Seat, Seats},
    series::{ClockRule, GuestEmblems, Series, Standing},
    setup::{Mode, Setup},
};

/// A moment, in milliseconds since 1970 by a device's clock, which may be wrong.
pub type Timestamp = u64;

/// Names one game on every device that knows it. It is drawn at random.
pub type GameId = u64;

/// An id that follows from `text`, the same on every device and in every release. Like the random
/// ones, it is small enough to be a JavaScript number.
fn id_from(text: &str) -> u64 {
    use std::hash::Hasher;

    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish() >> 12
}
