//! The people, derived from the journal. A view or effect that reads them follows them.

use quatre_club::{
    game::Round,
    journal::{Entry, Fact, Journal},
    people::{DeviceOwners, People, Person, PersonId, Profile},
    records::{LastPlayed, SavedRound},
};

use super::session::session;
use crate::{
    platform::{random, storage},
    prelude::*,
    state::{journal, rounds},
};

/// Who gets what earlier releases stored for the device as a whole.
pub fn owners() -> DeviceOwners {
    lasting(|| {
        let choose = || storage::load::<LastPlayed>().owners(PersonId(random::seed()));
        let owners = storage::find().unwrap_or_else(choose);
        effect(move || {
            journal::was_wiped();
            if storage::find::<DeviceOwners>().is_none() {
                storage::save(&owners);
            }
        });
        owners
    })
}

/// The entries that keep joined the people whom `journal` joins by name.
pub(super) fn upgrade(journal: &Journal) -> Vec<Entry> {
    let seated = storage::load::<LastPlayed>().setup.seated();
    let seated = seated
        .into_iter()
        .filter(|who| who.id != PersonId::default());
    People::of(journal, owners(), &Vec::from_iter(seated)).upgrade(journal)
}

/// What `look` sees in the people. Until the journal is loaded, most of them are missing.
pub fn everyone<T>(look: impl FnOnce(&People) -> T) -> T {
    fn derive() -> Memo<People> {
        let seated = memo(|| session().setup.read().seated());
        memo(move || journal::with(|journal| People::of(journal, owners(), &seated.read())))
    }
    look(&lasting(derive).read())
}

/// What `look` sees in the person `id`, or in nobody if there is no such person.
pub fn person<T>(id: PersonId, look: impl FnOnce(&Person) -> T) -> T {
    everyone(|people| look(people.get(id).unwrap_or(&Person::default())))
}

/// The id under which the device's person was chosen.
pub fn chosen_id() -> PersonId {
    lasting(|| memo(|| session().setup.read().player.id)).get()
}

/// What `look` sees in the device's person: the one who plays the computer, and whose progress is shown.
pub fn current<T>(look: impl FnOnce(&Person) -> T) -> T {
    person(chosen_id(), look)
}

/// Records `fact` as the progress of the device's person.
pub fn record(fact: Fact) {
    journal::record_by(Some(untrack(|| current(Person::id))), fact);
}

/// Whether the journal has an ending of `round`, which undo or another device may have left open here.
pub fn is_counted(round: &Round) -> bool {
    journal::with(|journal| journal.game(round.id).is_some())
}

/// The games that `person`, or else anyone, may want to finish, from the latest. A game of guests is anyone's.
pub fn unfinished_of(person: Option<PersonId>) -> Vec<SavedRound> {
    storage::track::<SavedRound>();
    let mut games = rounds::all();
    games.retain(|SavedRound { round, .. }| {
        let is_theirs = |id| {
            everyone(|people| {
                let mut seated = round.people.into_iter().flatten().peekable();
                seated.peek().is_none()
                    || seated.any(|own| people.main_id(own) == people.main_id(id))
            })
        };
        round.is_resumable()
            && round.seats.are_known()
            && !is_counted(round)
            && person.is_none_or(is_theirs)
    });
    games
}

/// More than a class would not be found at a glance. The page of people lists them all.
const MOST_OFFERED: usize = 40;

/// The people to offer, by name: those not hidden, and the `chosen` ones.
pub fn to_choose_from(chosen: &[PersonId]) -> Vec<Profile> {
    everyone(|people| {
        let is_chosen = |person: &Person| chosen.iter().any(|id| person.ids.contains(id));
        let mut shown: Vec<_> = people
            .all()
            .iter()
            .filter(|person| is_chosen(person) || !person.is_hidden)
            .collect();
        shown.sort_by_key(|person| {
            let last_seen = person
                .entries()
                .next_back()
                .map_or(u64::MAX, |entry| entry.order);
            (!is_chosen(person), std::cmp::Reverse(last_seen))
        });
        shown.truncate(MOST_OFFERED);
        shown.sort_by_key(|person| (person.name.key(), person.emblem));
        shown.into_iter().map(Person::profile).collect()
    })
}
