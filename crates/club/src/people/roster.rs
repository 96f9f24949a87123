use std::{borrow::Cow, sync::Arc};

use fnv::FnvHashMap;
use quatre_engine::Player;

use super::{
    facts::{Change, Claim, DeviceOwners, EMBLEMS, Label, PersonId, Who},
    person::Person,
};
use crate::{
    Name, Seat, Seats, Setup,
    journal::{Entry, Fact, Journal, Played},
};

/// Everyone that a journal knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    all: Vec<Person>,
    by_id: FnvHashMap<PersonId, usize>,
    by_key: FnvHashMap<String, usize>,
    /// The facts that name nobody and that no claim covers yet, each with the owner who has it.
    unclaimed: Vec<(Arc<Entry>, PersonId)>,
}

/// What a fact says of someone whose it is.
#[derive(Clone, Copy)]
enum Owner<'a> {
    Id(PersonId),
    /// An earlier release stored only this name, which may be empty.
    Name(&'a Name),
    /// It belonged to the device as a whole.
    Device,
}

impl People {
    /// The people of `journal`, and those who are `seated` even if they have done nothing yet.
    pub fn of(journal: &Journal, owners: DeviceOwners, seated: &[Who]) -> Self {
        let (mut labels, mut claims) = (FnvHashMap::default(), FnvHashMap::<_, Vec<_>>::default());
        for (rank, entry) in journal.entries().enumerate() {
            match &entry.fact {
                Some(Fact::Label(label)) if !is_undone(journal, label) => {
                    labels.extend(label.people.iter().map(|&id| (id, (rank, label))));
                }
                Some(Fact::Claim(Claim { person, covers })) => {
                    for id in covers {
                        claims
                            .entry(id.as_str())
                            .or_default()
                            .push((*person, entry.order == 0));
                    }
                }
                _ => {}
            }
        }
        let is_unnamed = |owner| matches!(owner, Some((Owner::Name(name), _)) if name.is_empty());
        let owner_of_device = owners
            .named
            .filter(|_| !journal.entries().flat_map(owners_of).any(is_unnamed))
            .unwrap_or(owners.first);

        let mut census = Census {
            people: Self::default(),
            labels,
            ids_of_names: FnvHashMap::default(),
            stored_names: FnvHashMap::default(),
        };
        census.note_names(journal, seated);
        for entry in journal.shared_entries() {
            if let Some(Fact::Label(label)) = &entry.fact {
                // A person whose only label was undone is listed only if something is theirs.
                for &id in &label.people {
                    if census.labels.contains_key(&id) {
                        census.enrol(id);
                    }
                }
            }
            for (owner, side) in owners_of(entry).into_iter().flatten() {
                let owner = match owner {
                    Owner::Id(id) => {
                        census.give(entry, side, id);
                        continue;
                    }
                    Owner::Name(name) if !name.is_empty() => {
                        census.give(entry, side, census.ids_of_names[name.as_str()]);
                        continue;
                    }
                    Owner::Name(_) => owners.first,
                    Owner::Device => owner_of_device,
                };
                let Some(claimants) = claims.get(&*claimed_as(entry)) else {
                    census.people.unclaimed.push((entry.clone(), owner));
                    census.give(entry, side, owner);
                    continue;
                };
                // Two people can solve one puzzle. A game has one player, so a guess made on
                // importing an old file gives way to any later claim.
                for (place, &(id, is_guess)) in claimants.iter().enumerate() {
                    if !is_guess || entry.game().is_none() || place + 1 == claimants.len() {
                        census.give(entry, side, id);
                    }
                }
            }
        }
        for who in seated {
            census.enrol(who.id);
        }
        census.finish()
    }

    /// Everyone, from the first to appear.
    pub fn all(&self) -> &[Person] {
        &self.all
    }

    /// The person with this id.
    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.by_id.get(&id).map(|&index| &self.all[index])
    }

    /// The person with this name, whatever its case or form.
    pub fn named(&self, name: &Name) -> Option<&Person> {
        self.by_key.get(&name.key()).map(|&index| &self.all[index])
    }

    /// The one id that stands for all those of the person who has `id`.
    pub fn main_id(&self, id: PersonId) -> PersonId {
        self.get(id).map_or(id, Person::id)
    }

    /// Who sat at `side` in `game`, if the game names someone here.
    pub fn at(&self, game: &Played, side: Player) -> Option<&Person> {
        let by_name = || {
            PersonId::of_name(
                game.seats[side]
                    .name()
                    .filter(|_| game.seats[side].is_here())?,
            )
        };
        self.get(game.people[side as usize].or_else(by_name)?)
    }

    /// The seats of `game`, with today's names.
    pub fn seats_of(&self, game: &Played) -> Seats {
        let mut seats = game.seats.clone();
        for side in Player::BOTH {
            if let Some(person) = self.at(game, side) {
                seats[side] = Seat::Here(person.name.clone());
            }
        }
        seats
    }

    /// The label that adds someone, numbered `id` like them, with one of the rarest emblems.
    pub fn newcomer(&self, id: u64, name: Name) -> Label {
        let bearers = |emblem: &u8| {
            self.all
                .iter()
                .filter(|person| person.emblem == *emblem)
                .count()
        };
        let from_id = (0..EMBLEMS).map(|step| (step + emblem_of(PersonId(id))) % EMBLEMS);
        Label {
            id,
            change: Change::Added,
            people: vec![PersonId(id)],
            name,
            emblem: from_id.min_by_key(bearers).unwrap_or_default(),
            hidden: false,
        }
    }

    /// The claims that keep with their owners those of the unclaimed facts that `is_wanted` keeps.
    /// They must be recorded before this journal meets another device's.
    pub fn claims(&self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Fact> {
        let mut claims: Vec<Claim> = Vec::new();
        for (entry, person) in self.unclaimed.iter().filter(|(entry, _)| is_wanted(entry)) {
            match claims.iter_mut().find(|claim| claim.person == *person) {
                Some(claim) => claim.covers.push(claimed_as(entry).into()),
                None => claims.push(Claim {
                    person: *person,
                    covers: vec![claimed_as(entry).into()],
                }),
            }
        }
        claims.into_iter().map(Fact::Claim).collect()
    }
}

impl Journal {
    /// The latest change to a person that can still be undone. Adding someone cannot be, since
    /// their games would fall to another: they are hidden instead.
    pub fn last_change(&self) -> Option<&Label> {
        self.facts().rev().find_map(|fact| match fact {
            Fact::Label(label) if label.change != Change::Added && !is_undone(self, label) => {
                Some(label)
            }
            _ => None,
        })
    }
}

impl Setup {
    /// The entries that keep the names that an earlier release stored in these choices. Someone
    /// who has finished no game would otherwise lose their name on leaving their seat. They come
    /// before every other label, and can be merged any number of times.
    pub fn introductions(&self) -> Vec<Entry> {
        let introduce = |Who { id, name }| {
            (PersonId::of_name(&name) == Some(id))
                .then(|| Entry::new(Fact::Label(People::default().newcomer(id.0, name)), 0, 0))
        };
        self.seated().into_iter().filter_map(introduce).collect()
    }
}

/// What stands for `entry` in a [`Claim`].
fn claimed_as(entry: &Entry) -> Cow<'_, str> {
    match entry.game() {
        Some(game) => game.ending().to_string().into(),
        None => entry.id.as_str().into(),
    }
}

fn is_undone(journal: &Journal, label: &Label) -> bool {
    journal.contains(&Fact::LabelUndone(label.id).id())
}

fn emblem_of(id: PersonId) -> u8 {
    (id.0 % u64::from(EMBLEMS)) as u8
}

/// Whose `entry` is, each with the colour that they had if it is a game.
fn owners_of(entry: &Entry) -> [Option<(Owner<'_>, Option<Player>)>; 2] {
    let owner = match (&entry.fact, entry.by) {
        (Some(Fact::Game(game)), _) => {
            let seated = Player::BOTH.map(|side| Some((seated(game, side)?, Some(side))));
            if seated.iter().any(Option::is_some) {
                return seated;
            }
            Some(Owner::Device)
        }
        (_, Some(id)) => Some(Owner::Id(id)),
        (Some(Fact::Lesson(lesson)), _) => Some(Owner::Name(&lesson.who)),
        (Some(Fact::Revision(revision)), _) => Some(Owner::Name(&revision.who)),
        (Some(Fact::Puzzle(_) | Fact::Daily(_) | Fact::AnswerSeen(_) | Fact::Record(_)), _) => {
            Some(Owner::Device)
        }
        _ => None,
    };
    [owner.map(|owner| (owner, None)), None]
}

/// Of two people at one device, one who gave no name is a guest, and nothing is theirs.
fn seated(game: &Played, side: Player) -> Option<Owner<'_>> {
    match (game.people[side as usize], &game.seats[side]) {
        (Some(id), _) => Some(Owner::Id(id)),
        (None, Seat::Here(name)) if !name.is_empty() || !game.seats.are_both_here() => {
            Some(Owner::Name(name))
        }
        (None, _) => None,
    }
}

/// The people found so far in a walk through the journal.
struct Census<'a> {
    people: People,
    /// The label that stands for each id, with its rank in the journal.
    labels: FnvHashMap<PersonId, (usize, &'a Label)>,
    ids_of_names: FnvHashMap<&'a str, PersonId>,
    /// The name that each id of an earlier release was made from.
    stored_names: FnvHashMap<PersonId, &'a Name>,
}

impl<'a> Census<'a> {
    fn note_names(&mut self, journal: &'a Journal, seated: &'a [Who]) {
        let in_seats = journal
            .games()
            .flat_map(|game| Player::BOTH.map(|side| game.seats[side].name()));
        let in_study = journal.facts().map(|fact| match fact {
            Fact::Lesson(lesson) => Some(&lesson.who),
            Fact::Revision(revision) => Some(&revision.who),
            _ => None,
        });
        for name in in_seats
            .chain(in_study)
            .flatten()
            .chain(seated.iter().map(|who| &who.name))
        {
            if !self.ids_of_names.contains_key(name.as_str())
                && let Some(id) = PersonId::of_name(name)
            {
                self.ids_of_names.insert(name.as_str(), id);
                self.stored_names.entry(id).or_insert(name);
            }
        }
    }

    /// The place of the person who has `id`. With no label, an id has the name that it was made
    /// from, or else none.
    fn enrol(&mut self, id: PersonId) -> usize {
        let People {
            all, by_id, by_key, ..
        } = &mut self.people;
        *by_id.entry(id).or_insert_with(|| {
            let name = match self.labels.get(&id) {
                Some((_, label)) => label.name.clone(),
                None => self
                    .stored_names
                    .get(&id)
                    .copied()
                    .cloned()
                    .unwrap_or_default(),
            };
            let index = *by_key.entry(name.key()).or_insert_with(|| {
                all.push(Person {
                    name,
                    emblem: emblem_of(id),
                    ..Person::default()
                });
                all.len() - 1
            });
            all[index].ids.push(id);
            index
        })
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
        for person in &mut self.people.all {
            let labels = person.ids.iter().filter_map(|id| self.labels.get(id));
            if let Some((_, label)) = labels.max_by_key(|(rank, _)| rank) {
                person.name = label.name.clone();
                (person.emblem, person.is_hidden) = (label.emblem % EMBLEMS, label.hidden);
            }
        }
        self.people
    }
}
