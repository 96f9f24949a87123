//! A match as a pure state machine: an event in, effects out. No browser calls.

mod machine;
mod round;
mod setup;
#[cfg(test)]
mod tests;

pub use self::{
    machine::{Effect, Event, Match, News, Rounds, Ticket},
    round::Round,
    setup::{Mode, Setup},
};
