//! The people at other devices whom a person has played.
//!
//! A friend is known by the id that they have on their own device. Two ids that held the seat in one
//! series are one friend. Games from before ids were sent go to the latest friend of that name.

use fnv::FnvHashMap;

use super::{facts::PersonId, person::Person};
use crate::{Name, Seat, Standing, journal::Fact};

/// Some play against a friend: a room's whole series, or one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meeting {
    /// The series, unless it is a game by link.
    pub series: Option<u64>,
    /// The friend's id, if the room has it.
    pub id: Option<PersonId>,
    /// The friend's name, which may be empty.
    pub name: Name,
    /// The score, with the person's wins first.
    pub standing: Standing,
}

/// A friend, and all the games against them on any board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friend {
    /// The latest name that they gave.
    pub name: Name,
    /// The series played with them.
    pub series: Vec<u64>,
    /// The score, with the person's wins first.
    pub standing: Standing,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Id(PersonId),
    Name(String),
    Series(u64),
}

/// Who had the friend's seat in each series.
#[derive(Default)]
struct Identities {
    of_series: FnvHashMap<u64, PersonId>,
    same_as: FnvHashMap<PersonId, PersonId>,
}

impl Identities {
    fn main_id(&self, mut id: PersonId) -> PersonId {
        while let Some(&other) = self.same_as.get(&id) {
            id = other;
        }
        id
    }

    fn add(&mut self, series: u64, id: PersonId) {
        let first = *self.of_series.entry(series).or_insert(id);
        let (first, id) = (self.main_id(first), self.main_id(id));
        if first != id {
            self.same_as.insert(id, first);
        }
    }

    fn of(&self, meeting: &Meeting) -> Option<PersonId> {
        Some(self.main_id(*self.of_series.get(&meeting.series?)?))
    }
}

impl Person {
    /// Their friends: those of `rooms`, then the others from the one played last. A room's score stands
    /// for its games, since some may have been played from another device.
    pub fn friends(&self, rooms: &[Meeting]) -> Vec<Friend> {
        let mut identities = Identities::default();
        for fact in self.facts() {
            if let Fact::Friend { series, id } = *fact {
                identities.add(series, id);
            }
        }
        for (series, id) in rooms.iter().filter_map(|room| room.series.zip(room.id)) {
            identities.add(series, id);
        }
        let is_in_room = |game: &Meeting| rooms.iter().any(|room| room.series == game.series);
        let games = self.distant_games().filter(|game| !is_in_room(game));
        let meetings = Vec::from_iter(rooms.iter().cloned().chain(games));
        let named = meetings
            .iter()
            .rev()
            .filter_map(|one| Some((one.name.key(), identities.of(one)?)));
        let by_name: FnvHashMap<_, _> = named.collect();

        let (mut friends, mut places) = (Vec::<Friend>::new(), FnvHashMap::default());
        for meeting in meetings {
            let name = meeting.name.key();
            let key = match (identities.of(&meeting), meeting.series) {
                (Some(id), _) => Key::Id(id),
                (None, _) if !name.is_empty() => by_name
                    .get(&name)
                    .map_or(Key::Name(name), |&id| Key::Id(id)),
                (None, Some(series)) => Key::Series(series),
                (None, None) => continue,
            };
            let place = *places.entry(key).or_insert_with(|| {
                friends.push(Friend::default());
                friends.len() - 1
            });
            friends[place].add(meeting);
        }
        friends
    }

    /// Each game against someone elsewhere, from the latest.
    fn distant_games(&self) -> impl Iterator<Item = Meeting> {
        self.games().rev().filter_map(|(game, side)| {
            let Seat::Elsewhere(name) = &game.seats[side.opponent()] else {
                return None;
            };
            let mut standing = Standing::default();
            standing.add(game, side);
            Some(Meeting {
                series: game.series.map(|entry| entry.id),
                id: None,
                name: name.clone(),
                standing,
            })
        })
    }
}

impl Friend {
    fn add(&mut self, earlier: Meeting) {
        if self.name.is_empty() {
            self.name = earlier.name;
        }
        let series = earlier
            .series
            .filter(|series| !self.series.contains(series));
        self.series.extend(series);
        self.standing.wins =
            [0, 1].map(|place| self.standing.wins[place] + earlier.standing.wins[place]);
        self.standing.draws += earlier.standing.draws;
    }
}
