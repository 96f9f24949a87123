//! The match as signals, shared through context. `Session` runs the effects that the match asks
//! for, and each of the other files gives it one concern.

mod clock;
mod feedback;
mod learning;
mod opening;
mod room;
mod saving;
mod scoring;
mod session;
mod start;
mod thinking;
mod upgrade;

pub use self::session::{Aside, Session, session};
