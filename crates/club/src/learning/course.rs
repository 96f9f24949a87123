//! Where a person stands in the course.

use quatre_engine::{course::Topic, ladder::Rung};

use super::climb::Climb;
use crate::{
    journal::{Fact, LessonDone},
    people::Person,
};

/// A lesson is beneath someone whose level is more than this many rungs above its finale's.
const RUNGS_OUTGROWN: usize = 2;
/// A lesson further ahead than this rests on too many ideas that have yet to be taught.
const LESSONS_AHEAD: usize = 3;

/// The lessons that `person` has finished.
pub fn lessons_done(person: &Person) -> Vec<&LessonDone> {
    let lessons = person.facts().filter_map(|fact| match fact {
        Fact::Lesson(lesson) => Some(lesson),
        _ => None,
    });
    lessons.collect()
}

/// The first lesson that `person` has neither finished nor outgrown.
pub(super) fn next_lesson(person: &Person) -> Option<Topic> {
    let (climb, done) = (Climb::of(person), lessons_done(person));
    // A newcomer's rating leaps after a win or two, so only a rung that was beaten counts.
    let beaten = Rung::ALL.into_iter().rfind(|&rung| climb.has_beaten(rung));
    let level = beaten
        .unwrap_or(Rung::FIRST)
        .min(climb.rating.opponent())
        .min(Rung::HARD);
    Topic::ALL.into_iter().find(|&topic| {
        topic.finale().rung.index() + RUNGS_OUTGROWN >= level.index()
            && done.iter().all(|lesson| lesson.topic != topic)
    })
}

/// The lessons that `person` is ready for, in order.
pub(super) fn lessons_in_reach(person: &Person) -> impl DoubleEndedIterator<Item = Topic> {
    let last = next_lesson(person).map_or(usize::MAX, |next| next.number() + LESSONS_AHEAD);
    Topic::ALL
        .into_iter()
        .filter(move |topic| topic.number() <= last)
}
