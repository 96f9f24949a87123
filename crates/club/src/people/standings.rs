//! How people have done, in all and against each other.

use fnv::FnvHashMap;

use super::{
    friends::Friend,
    person::{Person, Profile},
    roster::People,
};
use crate::Standing;

/// The other person in a [`PairRecord`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival {
    /// One of the device's people.
    Here(Profile),
    /// A friend at another device.
    Elsewhere(Friend),
}

/// All the games between one person and another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairRecord {
    /// The first person.
    pub person: Profile,
    /// The other.
    pub rival: Rival,
    /// The score, with the first person's wins first.
    pub standing: Standing,
}

impl People {
    /// Those who have played and are not hidden, by their wins, each with their score against all comers.
    pub fn standings(&self) -> Vec<(Profile, Standing)> {
        let score = |person: &Person| {
            let mut standing = Standing::default();
            (person.games()).for_each(|(game, side)| standing.add(game, side));
            (!standing.is_empty() && !person.is_hidden).then(|| (person.profile(), standing))
        };
        let mut standings: Vec<_> = self.all().iter().filter_map(score).collect();
        standings.sort_by_key(|(_, Standing { wins, .. })| (std::cmp::Reverse(wins[0]), wins[1]));
        standings
    }

    /// The record of every pair, once.
    pub fn pairs(&self) -> Vec<PairRecord> {
        let places: FnvHashMap<_, _> = self.all().iter().map(Person::id).zip(0..).collect();
        let all = self.all().iter().flat_map(|person| self.pairs_of(person));
        all.filter(|record| match &record.rival {
            Rival::Here(rival) => places[&record.person.id] < places[&rival.id],
            Rival::Elsewhere(_) => true,
        })
        .collect()
    }

    /// The record of `person` against each person here, then against each friend with a name, from the one played last.
    pub fn pairs_of(&self, person: &Person) -> Vec<PairRecord> {
        let (mut records, mut places) = (Vec::new(), FnvHashMap::default());
        for (game, side) in person.games().rev() {
            let Some(rival) = self
                .at(game, side.opponent())
                .filter(|rival| rival.id() != person.id())
            else {
                continue;
            };
            let place = *places.entry(rival.id()).or_insert_with(|| {
                records.push(PairRecord {
                    person: person.profile(),
                    rival: Rival::Here(rival.profile()),
                    standing: Standing::default(),
                });
                records.len() - 1
            });
            records[place].standing.add(game, side);
        }
        let friends = person
            .friends(&[])
            .into_iter()
            .filter(|friend| !friend.name.is_empty());
        records.extend(friends.map(|friend| PairRecord {
            person: person.profile(),
            standing: friend.standing,
            rival: Rival::Elsewhere(friend),
        }));
        records
    }
}
