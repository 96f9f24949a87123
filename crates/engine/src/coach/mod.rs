//! Hints, reasons and game reviews, all drawn from exact results.
//!
//! The coach does not wait for the solver. It reads results from a [`Known`], and stops with [`Unsolved`]
//! at the first one missing; the caller solves that position, at its own pace, and asks again.

mod aim;
mod attack;
mod block;
mod chance;
mod contrast;
mod forcing;
mod gain;
mod habit;
mod hint;
mod known;
mod lesson;
mod lines;
mod moment;
mod outlook;
mod plan;
mod remedy;
mod retired;
mod review;
mod rule;
mod story;
mod teaching;
mod tip;
mod victory;

pub use attack::{Attack, Tactic};
pub use block::{Block, blocks_in};
pub use chance::Chance;
pub(crate) use forcing::{forcing_attack, pressing_threats};
pub use gain::{Gain, SIGHT};
pub use habit::Habit;
pub(crate) use hint::stopped_attack;
pub use hint::{Hint, Merit, hint};
pub use known::{Known, Unsolved};
pub use lesson::{Fault, Lesson, lesson};
pub use moment::{Moment, Slip, moment, moments};
pub use outlook::Outlook;
pub use plan::Plan;
pub use remedy::Remedy;
#[allow(deprecated)]
pub use retired::Three;
pub use review::{Judgement, Mark, Review};
pub use rule::Rule;
pub use story::{Cause, OPENING_PLIES, Story, Turn, story};
pub use teaching::{Teaching, objection, teaching, teaching_from};
pub use tip::{Ground, Tip, tip, tip_from};
pub use victory::{Means, Victory, victory, victory_from};
