//! Everyone that a journal knows, each with their facts.

use std::sync::Arc;

use fnv::FnvHashMap;
use quatre_engine::Player;

use super::{
    facts::{Change, Claim, DeviceOwners, EMBLEMS, Label, PersonId, Who},
    merges::Merges,
    ownership::{Owner, Ownership, claimed_as},
    person::Person,
};
use crate::{
    Name, Seat, Seats,
    journal::{Entry, Fact, Journal, Played},
};

/// Everyone that a journal knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    all: Vec<Person>,
    /// The place of each main id.
    by_id: FnvHashMap<PersonId, usize>,
    by_name: FnvHashMap<String, Vec<usize>>,
    pub(super) merges: Merges,
    ownership: Ownership,
    /// The facts that name nobody and that no claim covers yet, each with the owner who has it.
    unclaimed: Vec<(Arc<Entry>, PersonId)>,
}

impl People {
    /// The people of `journal`, and those who are `seated` even if they have done nothing yet.
    pub fn of(journal: &Journal, owners: DeviceOwners, seated: &[Who]) -> Self {
        let ownership = Ownership::of(journal, owners);
        let mut census = Census::new(journal, seated);
        for entry in journal.shared_entries() {
            // A person whose only label was undone is listed only if something is theirs.
            if let Some(Fact::Label(label)) = &entry.fact {
                for id in &label.people {
                    if census.labels.contains_key(id) {
                        census.enrol(*id);
                    }
                }
            }
            if let Some(Fact::Gift(gift)) = &entry.fact {
                gift.former
                    .iter()
                    .flatten()
                    .for_each(|&id| _ = census.enrol(id));
            }
            for (owner, side) in ownership.owners(entry, journal).into_iter().flatten() {
                match owner {
                    Owner::Id(id) => census.give(entry, side, id),
                    Owner::Name(name) => census.give(entry, side, census.ids[name.as_str()]),
                    Owner::Unnamed | Owner::Device => {
                        let mut claimants = ownership.claimants(entry).peekable();
                        if claimants.peek().is_none() {
                            let id = ownership.by_default(owner);
                            census.people.unclaimed.push((entry.clone(), id));
                            census.give(entry, side, id);
                        }
                        claimants.for_each(|id| census.give(entry, side, id));
                    }
                }
            }
        }
        for who in seated {
            census.enrol(who.id);
        }
        Self {
            ownership,
            ..census.finish()
        }
    }

    /// Everyone, from the first to appear.
    pub fn all(&self) -> &[Person] {
        &self.all
    }

    /// The person with this id.
    pub fn get(&self, id: PersonId) -> Option<&Person> {
        (self.by_id.get(&self.main_id(id))).map(|&index| &self.all[index])
    }

    /// Those who have this name, whatever its case or form.
    pub fn named(&self, name: &Name) -> impl Iterator<Item = &Person> + use<'_> {
        let places = self.by_name.get(&name.key()).into_iter().flatten();
        places.map(|&index| &self.all[index])
    }

    /// The one id that stands for all those of the person who has `id`.
    pub fn main_id(&self, id: PersonId) -> PersonId {
        self.merges.main_id(id)
    }

    /// Who had `side` in `game`, if someone here did who was not a guest.
    pub fn at(&self, game: &Played, side: Player) -> Option<&Person> {
        self.get(self.ownership.player(game, side)?)
    }

    /// The seats of `game`, with today's names.
    pub fn seats_of(&self, game: &Played) -> Seats {
        let mut seats = game.seats.clone();
        for side in Player::BOTH {
            if seats[side].is_here() {
                let name = self.at(game, side).map(|person| person.name.clone());
                seats[side] = Seat::Here(name.unwrap_or_default());
            }
        }
        seats
    }

    /// The claims that keep with their owners those of the unclaimed facts that `is_wanted` keeps.
    /// They must be recorded before this journal meets another device's.
    pub fn claims(&self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Fact> {
        let mut claims: Vec<Claim> = Vec::new();
        for (entry, person) in self.unclaimed.iter().filter(|(entry, _)| is_wanted(entry)) {
            match claims.iter_mut().find(|claim| claim.person == *person) {
                Some(claim) => claim.covers.push(claimed_as(entry)),
                None => claims.push(Claim {
                    person: *person,
                    covers: vec![claimed_as(entry)],
                }),
            }
        }
        claims.into_iter().map(Fact::Claim).collect()
    }
}

/// The emblem of someone who has not chosen one.
pub(super) fn emblem_of(id: PersonId) -> u8 {
    (id.0 % u64::from(EMBLEMS)) as u8
}

/// The people found so far in a walk through the journal.
struct Census<'a> {
    people: People,
    /// The label that stands for each id.
    labels: FnvHashMap<PersonId, &'a Label>,
    /// The id of each name that an earlier release stored with no id.
    ids: FnvHashMap<&'a str, PersonId>,
    /// The name that each such id was made from.
    stored_names: FnvHashMap<PersonId, &'a Name>,
}

impl<'a> Census<'a> {
    fn new(journal: &'a Journal, seated: &'a [Who]) -> Self {
        let mut census = Self {
            people: People {
                merges: Merges::of(journal),
                ..People::default()
            },
            labels: FnvHashMap::default(),
            ids: FnvHashMap::default(),
            stored_names: FnvHashMap::default(),
        };
        for label in journal.labels() {
            if label.change != Change::Merged {
                (census.labels).extend(label.people.iter().map(|&id| (id, label)));
            }
        }
        for fact in journal.facts() {
            match fact {
                Fact::Game(game) => (Player::BOTH.iter())
                    .filter_map(|&side| game.seats[side].name())
                    .for_each(|name| census.note_name(name)),
                Fact::Lesson(lesson) => census.note_name(&lesson.who),
                Fact::Revision(revision) => census.note_name(&revision.who),
                _ => {}
            }
        }
        seated.iter().for_each(|who| census.note_name(&who.name));
        census
    }

    fn note_name(&mut self, name: &'a Name) {
        if !self.ids.contains_key(name.as_str())
            && let Some(id) = PersonId::of_name(name)
        {
            self.ids.insert(name.as_str(), id);
            self.stored_names.entry(id).or_insert(name);
        }
    }

    /// With no label, an id has the name that it was made from, or else none.
    fn name_of(&self, id: PersonId) -> Name {
        let label = self.labels.get(&id).map(|label| &label.name);
        let name = label.or_else(|| self.stored_names.get(&id).copied());
        name.cloned().unwrap_or_default()
    }

    /// The place of the person who has `id`.
    fn enrol(&mut self, id: PersonId) -> usize {
        let id = self.people.main_id(id);
        if let Some(&index) = self.people.by_id.get(&id) {
            return index;
        }
        let (label, index) = (self.labels.get(&id), self.people.all.len());
        let person = Person {
            ids: vec![id],
            name: self.name_of(id),
            emblem: label.map_or(emblem_of(id), |label| label.emblem % EMBLEMS),
            is_hidden: label.is_some_and(|label| label.hidden),
            ..Person::default()
        };
        let namesakes = self.people.by_name.entry(person.name.key());
        namesakes.or_default().push(index);
        self.people.by_id.insert(id, index);
        self.people.all.push(person);
        index
    }

    fn give(&mut self, entry: &Arc<Entry>, side: Option<Player>, id: PersonId) {
        let index = self.enrol(id);
        let entries = &mut self.people.all[index].entries;
        // Two people who have been merged may have played each other, or claimed one fact.
        if entries
            .last()
            .is_none_or(|(last, _)| !Arc::ptr_eq(last, entry))
        {
            entries.push((entry.clone(), side));
        }
    }

    fn finish(mut self) -> People {
        for (merge, id) in Vec::from_iter(self.people.merges.merged_ids()) {
            if let Some(&index) = self.people.by_id.get(&self.people.main_id(id)) {
                let name = self.name_of(id);
                self.people.all[index].ids.push(id);
                self.people.all[index].merges.push((merge, name));
            }
        }
        let People { all, by_name, .. } = &mut self.people;
        for namesakes in by_name.values().filter(|places| places.len() > 1) {
            // Only their emblems tell them apart, so a later one moves on to the next that is free.
            let mut is_taken = [false; EMBLEMS as usize];
            for &index in namesakes {
                let person = &mut all[index];
                let mut emblems = (0..EMBLEMS).map(|step| (person.emblem + step) % EMBLEMS);
                let free = emblems.find(|&emblem| !is_taken[usize::from(emblem)]);
                (person.emblem, person.has_namesake) = (free.unwrap_or(person.emblem), true);
                is_taken[usize::from(person.emblem)] = true;
            }
        }
        self.people
    }
}
