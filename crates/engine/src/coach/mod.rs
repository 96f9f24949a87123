//! Hints, critiques of moves and how a game was won, all drawn from proved results.
//!
//! The coach does not wait for the solver. It reads results from a [`Known`], and stops with [`Unsolved`]
//! at the first one missing; the caller solves that position, at its own pace, and asks again.
//!
//! Tactics hold on any board. Habits, plans and threats that win later are of the classic game. On other
//! boards the solver has a [`Budget`], and what it does not prove within it is [`Outlook::Unproved`].

mod aim;
mod attack;
mod chance;
mod clarity;
mod critique;
mod fault;
mod finish;
mod forcing;
mod gain;
mod habit;
mod hint;
mod judgement;
mod key_cell;
mod known;
mod lines;
mod outlook;
mod plan;
mod proof;
mod proving;
mod ranking;
mod refutation;
mod review;
mod rule;
mod timeline;
mod victory;

pub use attack::{Attack, Tactic};
pub use critique::{Critique, critique};
pub use fault::{Fault, Slip};
pub use finish::Finish;
pub(crate) use forcing::{forcing_attack, pressing_threats};
pub use gain::{Gain, SIGHT};
pub use habit::Habit;
pub use hint::{Hint, Reason, hint};
pub use judgement::{Judgement, Mark};
pub use known::{Known, Unsolved};
pub use outlook::Outlook;
pub use plan::Plan;
pub use proof::proof;
pub(crate) use proof::stopped_attack;
pub use proving::{Budget, Found, Proving};
pub use ranking::bad_moves;
pub use review::{Finding, Review, review};
pub use rule::Rule;
pub use timeline::Timeline;
pub use victory::{Means, Victory, downfall, victory};
