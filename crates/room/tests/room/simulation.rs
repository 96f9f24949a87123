//! Whole series on a network that loses, repeats and reorders, between players who do anything at
//! any time, and reload.

use std::collections::BTreeMap;

use quatre_engine::{Column, SeededRng};
use quatre_room::{Action, Agreement, Arrival, Author, Invitation, Refusal, Room, Statement};
use rand::{RngExt, SeedableRng};

use crate::support::invitation;

const ROOMS: u64 = 2_000;
const GAMES_PER_ROOM: u32 = 5;

struct Person {
    author: Author,
    room: Room,
    /// How each game ended, as first shown. A device counts it then, and cannot take it back.
    endings: BTreeMap<u32, Agreement>,
}

struct World {
    invitation: Invitation,
    /// The host, and two visitors who race for the other seat.
    people: [Person; 3],
    /// Statements on their way: to whom, and from whom.
    in_flight: Vec<(usize, Author, Statement)>,
    loss: f64,
    now: u64,
    rng: SeededRng,
}

impl World {
    fn new(invitation: Invitation, host: Author, seed: u64) -> Self {
        let mut rng = SeededRng::seed_from_u64(seed);
        let people = [host, Author([2; 32]), Author([3; 32])].map(|author| Person {
            author,
            room: Room::new(invitation, author),
            endings: BTreeMap::new(),
        });
        Self {
            invitation,
            people,
            in_flight: Vec::new(),
            loss: rng.random_range(0.0..0.5),
            now: 0,
            rng,
        }
    }

    fn act(&mut self) {
        let person = &mut self.people[self.rng.random_range(0..3)];
        let is_last_game = person.endings.contains_key(&GAMES_PER_ROOM);
        let action = match self.rng.random_range(0..200) {
            0 => Action::Resign,
            1..8 => Action::AskTakeBack,
            8..38 => Action::GrantTakeBack,
            38..48 => Action::DeclineTakeBack,
            48..78 if !is_last_game => Action::Rematch,
            78..80 => {
                let memory = person.room.memory();
                person.room = Room::new(self.invitation, person.author);
                return person.room.recall(&memory, self.now);
            }
            _ => Action::Play(Column::ALL[self.rng.random_range(0..7)]),
        };
        person.room.act(action, self.now);
    }

    fn carry(&mut self) {
        self.now += 2_000;
        for person in &mut self.people {
            if person.room.wants_to_speak(self.now) {
                let statement = person.room.speak(self.now);
                // The author gets a copy too, as from a real relay.
                for receiver in (0..3).filter(|_| !self.rng.random_bool(self.loss)) {
                    self.in_flight
                        .push((receiver, person.author, statement.clone()));
                }
            }
        }
        for _ in 0..self.in_flight.len().div_ceil(2) {
            let chosen = self.rng.random_range(0..self.in_flight.len());
            let (receiver, author, statement) = self.in_flight.swap_remove(chosen);
            let heard =
                self.people[receiver]
                    .room
                    .hear(author, &statement, Arrival::Live, self.now);
            assert_ne!(
                heard,
                Err(Refusal::Illegal),
                "an honest player was refused: {statement:?}"
            );
            if self.rng.random_bool(0.15) {
                self.in_flight.push((receiver, author, statement));
            }
        }
    }

    fn note_endings(&mut self) {
        for person in &mut self.people {
            let table = person.room.view(self.now).table;
            if table.outcome().is_some() {
                let first = person
                    .endings
                    .entry(table.number())
                    .or_insert_with(|| table.clone());
                assert_eq!(*first, table, "an ending changed");
            }
        }
    }

    fn is_over(&self) -> bool {
        self.people
            .iter()
            .all(|person| person.endings.contains_key(&GAMES_PER_ROOM))
    }
}

#[test]
fn ten_thousand_games_on_a_bad_network_end_with_everyone_agreeing() {
    let (invitation, host) = invitation();
    let mut games = Vec::new();
    for seed in 0..ROOMS {
        let mut world = World::new(invitation, host, seed);
        while !world.is_over() {
            assert!(world.now < 100_000_000, "room {seed} is stuck");
            world.act();
            world.note_endings();
            world.carry();
            world.note_endings();
        }
        let [host, mut guest, mut watcher] = world.people;
        if guest.room.role().is_none() {
            std::mem::swap(&mut guest, &mut watcher);
        }
        assert_eq!(watcher.room.role(), None, "room {seed}");
        assert_eq!(host.endings, guest.endings, "room {seed}");
        assert!(
            watcher
                .endings
                .iter()
                .all(|(number, table)| host.endings[number] == *table),
            "room {seed}"
        );
        games.extend(host.endings.into_values());
    }
    assert_eq!(games.len(), 10_000);
    let count =
        |is_counted: fn(&Agreement) -> bool| games.iter().filter(|table| is_counted(table)).count();
    assert!(count(|table| table.resigned.is_some()) > 1_000);
    assert!(count(|table| table.resigned.is_none()) > 1_000);
    assert!(count(|table| table.take_backs > 0) > 1_000);
}
