use quatre_engine::{course::Topic, ladder::Rung, puzzles::Day};

use super::{climb::Climb, mistakes::Notebook};
use crate::{
    journal::{Fact, Journal, LessonDone},
    people::Person,
};

/// A lesson is beneath someone whose level is more than this many rungs above its finale's.
const RUNGS_OUTGROWN: usize = 2;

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
        let suits = |topic: &Topic| {
            let level = climb.rating.opponent().min(Rung::HARD);
            topic.finale().rung.index() + RUNGS_OUTGROWN >= level.index()
        };
        let lesson = notebook
            .weakness
            .into_iter()
            .chain(Topic::ALL.into_iter().filter(suits))
            .find(is_new);
        match lesson.filter(|_| done.iter().all(|lesson| lesson.day != today)) {
            _ if !notebook.due.is_empty() => Self::Mistakes(notebook.due.len()),
            Some(topic) => Self::Lesson(topic),
            None if is_daily_open => Self::Daily,
            None => Self::Rung(climb.next_rung()),
        }
    }
}

/// The lessons that `person` has finished.
pub fn lessons_done(person: &Person) -> Vec<&LessonDone> {
    let lessons = person.facts().filter_map(|fact| match fact {
        Fact::Lesson(lesson) => Some(lesson),
        _ => None,
    });
    lessons.collect()
}
