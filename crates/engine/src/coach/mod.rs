//! Hints, reasons and game reviews, all drawn from exact results.
//!
//! The coach does not wait for the solver. It reads results from a [`Known`], and stops with [`Unsolved`]
//! at the first one missing; the caller solves that position, at its own pace, and asks again.

mod attack;
mod forcing;
mod hint;
mod known;
mod lesson;
mod outlook;
mod review;

pub use attack::{Attack, Tactic};
pub(crate) use forcing::forcing_attack;
pub(crate) use hint::is_busiest_centre;
pub use hint::{Hint, Merit, hint};
pub use known::{Known, Unsolved};
pub use lesson::{Fault, Lesson, Three, lesson};
pub use outlook::Outlook;
pub use review::{Judgement, Mark, Review};
