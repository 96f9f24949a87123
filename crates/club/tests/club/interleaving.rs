//! Tabs on several devices play, undo, reset, import and reload in a random order, with full
//! storage and wrong clocks. A referee that knows only sets of game ids says what each must show.

use std::collections::{BTreeMap, BTreeSet};

use quatre_club::{
    Mode,
    backup::Backup,
    game::{Effect, Event, Match, Round},
    journal::{Entry, Fact, Figure, Journal, Played},
    people::Person,
};
use quatre_engine::{Column, Outcome, Player, SeededRng};
use rand::{RngExt, SeedableRng};

use crate::tab::{entry_for, in_mode, scores};

const DEVICES: usize = 3;
const TABS_PER_DEVICE: usize = 2;

/// What the referee knows that a tab or a disk has heard of.
#[derive(Clone, Default)]
struct Heard {
    games: BTreeSet<u64>,
    resets: BTreeMap<u64, BTreeSet<u64>>,
    undone: BTreeSet<u64>,
}

impl Heard {
    fn add(&mut self, other: &Self) {
        self.games.extend(&other.games);
        self.resets.extend(other.resets.clone());
        self.undone.extend(&other.undone);
    }

    fn counted(&self) -> BTreeSet<u64> {
        let standing = self
            .resets
            .iter()
            .filter(|(id, _)| !self.undone.contains(id));
        &self.games - &standing.flat_map(|(_, games)| games.clone()).collect()
    }
}

/// A device's store, as `site/journal-store.js` keeps it: lines that are only ever added.
#[derive(Default)]
struct Device {
    lines: Vec<String>,
    heard: Heard,
    is_full: bool,
    clock: u64,
}

struct OpenTab {
    state: Match,
    journal: Journal,
    lines_read: usize,
    unsaved: Vec<String>,
    heard: Heard,
}

impl OpenTab {
    fn new(round: Option<Round>, first_id: u64) -> Self {
        Self {
            state: Match::resume(in_mode(Mode::TwoPlayers), round, first_id),
            journal: Journal::default(),
            lines_read: 0,
            unsaved: Vec::new(),
            heard: Heard::default(),
        }
    }

    fn merge(&mut self, entries: impl IntoIterator<Item = Entry>) {
        let added = self.journal.merge(entries);
        self.unsaved
            .extend(added.iter().map(|entry| entry.line().to_owned()));
    }

    fn record(&mut self, fact: Fact, device: &Device) {
        self.merge(entry_for(&self.journal, None, fact, device.clock));
    }

    fn synchronise(&mut self, device: &mut Device) {
        let unread = device.lines[self.lines_read..].iter();
        self.journal
            .merge(unread.map(|line| Entry::read(line).unwrap()));
        self.heard.add(&device.heard);
        if !device.is_full {
            device.lines.append(&mut self.unsaved);
            device.heard.add(&self.heard);
        }
        self.lines_read = device.lines.len();
    }

    fn export(&self) -> (String, Heard) {
        let backup = Backup::new(self.journal.clone(), Vec::new());
        (crate::backup::text_of(&backup), self.heard.clone())
    }

    fn import(&mut self, (file, heard): &(String, Heard)) {
        self.merge(crate::backup::entries_of(
            &crate::backup::parse(file).unwrap(),
        ));
        self.heard.add(heard);
    }
}

struct World {
    rng: SeededRng,
    devices: Vec<Device>,
    tabs: Vec<OpenTab>,
    files: Vec<(String, Heard)>,
    /// Every ending that each game has had, in any tab.
    endings: BTreeMap<u64, Vec<Outcome>>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = SeededRng::seed_from_u64(seed);
        let tabs = (0..DEVICES * TABS_PER_DEVICE)
            .map(|_| OpenTab::new(None, rng.random_range(1..1 << 52)));
        Self {
            tabs: tabs.collect(),
            rng,
            devices: (0..DEVICES).map(|_| Device::default()).collect(),
            files: Vec::new(),
            endings: BTreeMap::new(),
        }
    }

    fn send(&mut self, index: usize, event: Event) {
        let tab = &mut self.tabs[index];
        for effect in tab.state.handle(event) {
            if let Effect::Ended(round) = effect {
                tab.record(
                    Fact::Game(Played::of(&round).unwrap()),
                    &self.devices[index / TABS_PER_DEVICE],
                );
                tab.heard.games.insert(round.id);
                self.endings
                    .entry(round.id)
                    .or_default()
                    .extend(round.game().outcome());
            }
        }
    }

    fn step(&mut self) -> usize {
        let index = self.rng.random_range(..self.tabs.len());
        let (fresh, neighbour) = (
            self.rng.random_range(1..1 << 52),
            self.tabs[index ^ 1].state.round().clone(),
        );
        let (tab, device) = (
            &mut self.tabs[index],
            &mut self.devices[index / TABS_PER_DEVICE],
        );
        match self.rng.random_range(0..100) {
            0..40 => {
                for _ in 0..12 {
                    let column = Column::ALL[self.rng.random_range(0..7)];
                    self.send(index, Event::Play(column.into()));
                }
            }
            40..48 => self.send(index, Event::Undo),
            48..60 => self.send(index, Event::NewGame),
            60..64 => self.send(index, Event::Open(neighbour)),
            64..76 => tab.synchronise(device),
            76..80 => device.is_full ^= true,
            80..84 => device.clock = self.rng.random_range(0..4_000_000_000_000),
            84..87 => {
                if let Some(reset) = tab.journal.reset(Figure::Scores, &Person::default(), fresh) {
                    tab.heard.resets.insert(fresh, tab.heard.counted());
                    tab.record(Fact::Reset(reset), device);
                }
            }
            87..89 => {
                let oldest = tab.journal.resets().next().map(|(_, reset)| reset.id);
                if let Some(id) = oldest {
                    tab.heard.undone.insert(id);
                    tab.record(Fact::ResetUndone(id), device);
                }
            }
            89..92 => self.files.push(tab.export()),
            92..96 if !self.files.is_empty() => {
                tab.import(&self.files[self.rng.random_range(..self.files.len())]);
            }
            // A player who has been told that something is not saved does not reload.
            _ if tab.unsaved.is_empty() => {
                tab.synchronise(device);
                *tab = OpenTab::new(Some(tab.state.round().clone()), fresh);
                tab.synchronise(device);
            }
            _ => {}
        }
        index
    }

    fn check(&self, tab: &OpenTab) {
        let mut listed: Vec<_> = tab.journal.games().map(|game| game.id).collect();
        listed.sort_unstable();
        assert_eq!(listed, Vec::from_iter(tab.heard.games.clone()));
        let mut expected = [0; 3];
        for id in tab.heard.counted() {
            let outcome = tab.journal.game(id).unwrap().outcome().unwrap();
            assert!(self.endings[&id].contains(&outcome));
            expected[match outcome {
                Outcome::Win(Player::Red) => 0,
                Outcome::Win(Player::Yellow) => 1,
                Outcome::Draw => 2,
            }] += 1;
        }
        assert_eq!(scores(&tab.journal), expected);
    }
}

#[test]
fn every_game_counts_exactly_once() {
    let (mut games, mut ended_twice) = (0, 0);
    for seed in 0..30 {
        let mut world = World::new(seed);
        for _ in 0..600 {
            let index = world.step();
            world.check(&world.tabs[index]);
        }
        let files: Vec<_> = world.tabs.iter().map(OpenTab::export).collect();
        for tab in &mut world.tabs {
            files.iter().for_each(|file| tab.import(file));
        }
        for tab in &world.tabs {
            world.check(tab);
            assert_eq!(
                tab.journal.games().count(),
                world.endings.len(),
                "seed {seed}"
            );
            assert!(
                tab.journal.entries().eq(world.tabs[0].journal.entries()),
                "seed {seed}"
            );
        }
        games += world.endings.len();
        ended_twice += world
            .endings
            .values()
            .filter(|endings| endings.len() > 1)
            .count();
    }
    assert!(
        games > 1000 && ended_twice > 200,
        "{games} games, {ended_twice} of them ended twice"
    );
}
