//! The people, derived from the journal. A view or effect that reads them follows them.

use quatre_club::{
    Mode, Setup,
    game::{Event, Round},
    journal::Fact,
    people::{DeviceOwners, People, Person, PersonId, Who},
    records::{LastPlayed, SavedRound},
};

use super::session::{resume, session};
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

/// What `look` sees in the people. Until the journal is loaded, most of them are missing.
pub fn everyone<T>(look: impl FnOnce(&People) -> T) -> T {
    fn derive() -> Memo<People> {
        let seated = memo(|| session().setup.read().seated());
        memo(move || journal::with(|journal| People::of(journal, owners(), &seated.read())))
    }
    look(&lasting(derive).read())
}

/// What `look` sees in the device's person: the one who plays the computer, and whose progress is shown.
pub fn current<T>(look: impl FnOnce(&Person) -> T) -> T {
    let id = lasting(|| memo(|| session().setup.read().player.id)).get();
    everyone(|people| look(people.get(id).unwrap_or(&Person::default())))
}

/// Records `fact` as the progress of the device's person.
pub fn record(fact: Fact) {
    journal::record_by(Some(session().setup.read_untracked().player.id), fact);
}

/// Makes `who` the device's person. Against the computer, they find the game that they had left.
pub fn switch_to(who: Who) {
    let session = session();
    untrack(|| {
        let mut own = unfinished_of(who.id).into_iter().map(|saved| saved.round);
        let left =
            own.find(|round| round.seats.against().is_some() && round.people != [None, None]);
        let setup = Setup {
            player: who,
            ..session.setup.get()
        };
        match left.filter(|_| setup.mode == Mode::Computer) {
            Some(round) => {
                session.send(Event::Adopt(setup));
                resume(session, round.id);
            }
            None => session.send(Event::Configure(setup)),
        }
    });
}

/// Whether the journal has an ending of `round`, which undo or another device may have left open here.
pub fn is_counted(round: &Round) -> bool {
    journal::with(|journal| journal.game(round.id).is_some())
}

/// The games that the person `id` may want to finish, from the latest. A game of guests is anyone's.
pub fn unfinished_of(id: PersonId) -> Vec<SavedRound> {
    storage::track::<SavedRound>();
    let mut games = rounds::all();
    games.retain(|SavedRound { round, .. }| {
        let is_theirs = |people: &People| {
            let seated: Vec<_> = round
                .people
                .iter()
                .filter_map(|&seated| people.get(seated?))
                .collect();
            seated.is_empty() || seated.iter().any(|person| person.ids.contains(&id))
        };
        round.is_resumable() && round.seats.are_known() && !is_counted(round) && everyone(is_theirs)
    });
    games
}

/// More than a class would not be found at a glance. The page of people lists them all.
const MOST_OFFERED: usize = 40;

/// The people to offer, by name, each with their emblem: those not hidden, and the `chosen` ones.
pub fn to_choose_from(chosen: &[PersonId]) -> Vec<(Who, u8)> {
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
        shown.sort_by_key(|person| person.name.key());
        shown
            .iter()
            .map(|person| (person.who(), person.emblem))
            .collect()
    })
}
