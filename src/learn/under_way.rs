//! The game against a rung that is under way in this tab, which a reload comes back to.

use quatre_club::people::PersonId;

use crate::{coach::Exercise, platform::storage::StoredText, prelude::*, state::people::current};

const UNDER_WAY: StoredText = StoredText::of_tab("exercise");

/// The stored exercise if it is this person's go at the same thing, and else `new`. Each change is stored.
pub fn resume_or(new: Exercise) -> RwSignal<Exercise> {
    let person = untrack(|| current(|person| person.ids.clone()));
    let stored = UNDER_WAY
        .get()
        .and_then(|json| serde_json::from_str::<(PersonId, Exercise)>(&json).ok());
    let kept = stored.filter(|(id, kept)| {
        let mut afresh = kept.clone();
        afresh.start_over();
        person.contains(id) && afresh == new
    });
    let exercise = RwSignal::new(kept.map_or(new, |(_, kept)| kept));
    effect(move || {
        UNDER_WAY
            .set(&serde_json::to_string(&(person.first(), exercise.get())).unwrap_or_default());
    });
    exercise
}
