//! The step at which each person left each unfinished lesson.

use quatre_club::people::PersonId;
use quatre_engine::course::Topic;
use quatre_page::route::LearnPage;

use crate::{platform::storage::StoredText, state::people::current};

const BOOKMARKS: StoredText = StoredText::of_device("lesson-steps");

fn all() -> Vec<(PersonId, Topic, usize)> {
    BOOKMARKS
        .get()
        .and_then(|json| serde_json::from_str(&json).ok())
        .unwrap_or_default()
}

/// The step where the device's person left the lesson on `topic`, if they got past its first drill.
pub fn step(topic: Topic) -> Option<usize> {
    current(|person| {
        all()
            .into_iter()
            .find(|(id, other, _)| *other == topic && person.ids.contains(id))
    })
    .map(|(.., step)| step)
}

/// The lesson that they left last.
pub fn latest() -> Option<Topic> {
    current(|person| all().into_iter().rfind(|(id, ..)| person.ids.contains(id)))
        .map(|(_, topic, _)| topic)
}

/// The page on which they take up that lesson.
pub fn page(topic: Topic) -> LearnPage {
    LearnPage::Lesson(topic, step(topic).unwrap_or(0))
}

/// Notes the `step` that they are at, or that they have none to come back to.
pub fn set(topic: Topic, step: Option<usize>) {
    let mut all = all();
    current(|person| {
        all.retain(|(id, other, _)| *other != topic || !person.ids.contains(id));
        all.extend(
            step.filter(|&step| step > 1)
                .map(|step| (person.id(), topic, step)),
        );
    });
    BOOKMARKS.set(&serde_json::to_string(&all).unwrap_or_default());
}
