use quatre_engine::{course::Topic, ladder::Rung, puzzles::Day};

use super::{
    climb::Climb,
    course::{lessons_done, next_lesson},
    mistakes::Notebook,
};
use crate::{journal::Journal, people::Person};

/// The best use of a person's next five minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Go over this many of their mistakes.
    Mistakes(usize),
    /// Follow this lesson.
    Lesson(Topic),
    /// Solve the puzzle of the day.
    Daily,
    /// Take on this rung.
    Rung(Rung),
}

impl NextStep {
    /// What `person` should do next: their due mistakes, one lesson a day, the daily puzzle if it can
    /// still count, then the ladder.
    pub fn of(journal: &Journal, person: &Person, today: Day, is_daily_open: bool) -> Self {
        let (notebook, climb) = (Notebook::of(journal, person, today), Climb::of(person));
        let done = lessons_done(person);
        let is_new = |topic: &Topic| done.iter().all(|lesson| lesson.topic != *topic);
        let lesson = notebook
            .weakness
            .filter(is_new)
            .or_else(|| next_lesson(person));
        match lesson.filter(|_| done.iter().all(|lesson| lesson.day != today)) {
            _ if !notebook.due.is_empty() => Self::Mistakes(notebook.due.len()),
            Some(topic) => Self::Lesson(topic),
            None if is_daily_open => Self::Daily,
            None => Self::Rung(climb.next_rung()),
        }
    }
}
