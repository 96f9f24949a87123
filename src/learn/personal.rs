//! What each person has under way on this device, which a restart of the browser comes back to.

use quatre_club::people::PersonId;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    coach::{Exercise, Phase},
    platform::storage::StoredText,
    prelude::*,
    state::people::current,
};

const GAMES: StoredText = StoredText::of_device("exercises");
/// A game for each start and colour, and a few more.
const MOST_GAMES: usize = 16;

fn everyones<T: DeserializeOwned>(store: &StoredText) -> Vec<(PersonId, T)> {
    let stored = store
        .get()
        .and_then(|json| serde_json::from_str(&json).ok());
    stored.unwrap_or_default()
}

/// What `store` holds for the device's person.
pub fn load<T: DeserializeOwned>(store: &StoredText) -> Vec<T> {
    let ids = untrack(|| current(|person| person.ids.clone()));
    let own = everyones(store)
        .into_iter()
        .filter(|(id, _)| ids.contains(id));
    own.map(|(_, value)| value).collect()
}

/// Makes `values` all that `store` holds for the device's person.
pub fn save<T: Serialize + DeserializeOwned>(
    store: &StoredText,
    values: impl IntoIterator<Item = T>,
) {
    let mut all = everyones(store);
    untrack(|| {
        current(|person| {
            all.retain(|(id, _)| !person.ids.contains(id));
            all.extend(values.into_iter().map(|value| (person.id(), value)));
        });
    });
    store.set(&serde_json::to_string(&all).unwrap_or_default());
}

/// The person's unfinished go at the same game as `new`, or else `new`. Each change is stored.
pub fn resume_or(new: Exercise) -> RwSignal<Exercise> {
    let fresh = new.clone();
    let is_same = move |kept: &Exercise| {
        let mut afresh = kept.clone();
        afresh.start_over();
        afresh == fresh
    };
    let exercise = RwSignal::new(load(&GAMES).into_iter().find(&is_same).unwrap_or(new));
    effect(move || {
        let own = Some(exercise.get()).filter(|now| now.phase != Phase::Over);
        let others = load(&GAMES).into_iter().filter(|kept| !is_same(kept));
        save(&GAMES, own.into_iter().chain(others).take(MOST_GAMES));
    });
    exercise
}
