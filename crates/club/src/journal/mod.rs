//! What has happened, as facts that never change. Every figure is a function of them.
//!
//! Two journals merge by union, so whatever tabs and devices exchange, in whatever order and
//! however often, nothing counts twice and nothing is overwritten.

mod entry;
mod fact;
mod form;
mod log;
mod played;
mod scores;
mod study;

pub(crate) use self::played::is_nobody;
pub use self::{
    entry::Entry,
    fact::{Fact, FastestWin, Figure, Reset, Tally},
    form::{Form, periods},
    log::Journal,
    played::Played,
    scores::Scoreboard,
    study::{AnswerSeen, Examined, Flaw, LessonDone, Revision, Run, Stop},
};
