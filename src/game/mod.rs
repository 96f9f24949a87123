//! A match as a pure state machine: an event in, effects out. No browser calls.

mod machine;
mod round;
#[cfg(test)]
mod tests;

pub use quatre_web::setup::{Mode, Setup};

pub use self::{
    machine::{Effect, Event, Match, News, Rounds, Ticket},
    round::Round,
};
