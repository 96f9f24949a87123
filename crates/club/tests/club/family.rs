//! Tabs on several devices play, rename, merge, edit the sheet of players and import in a random
//! order. A referee that never reads a journal says whose each result is, and what each score is.

use std::collections::{BTreeMap, BTreeSet};

use quatre_club::{
    Mode, Name,
    game::{Event, Round},
    journal::{Fact, Journal},
    people::{Change, Label, PersonId},
};
use quatre_engine::{Outcome, Player, SeededRng};
use quatre_page::draft::{Draft, Pick, Place};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::tab::*;

const DEVICES: usize = 3;
/// The spellings in a row are one name, which the referee knows by the row's number.
const NAMES: [[&str; 2]; 7] = [
    ["", ""],
    ["Léa", "LE\u{301}A"],
    ["Tom", "t\u{200b}om"],
    ["Papa", "PAPA"],
    ["Zoé", "zoé"],
    ["שרה", "שרה\u{200f}"],
    ["Max", "Ｍａｘ"],
];
const PLACES: [Place; 3] = [Place::Alone, Place::One, Place::Two];

fn row_of(name: &Name) -> usize {
    NAMES
        .iter()
        .position(|row| row.map(Name::new).contains(name))
        .unwrap()
}

/// The id that a game began with, and the moves of one of its endings.
type Ending = (u64, String);

#[derive(Clone)]
struct Played {
    people: [Option<PersonId>; 2],
    winner: Player,
    series: Option<u64>,
}

/// What the referee knows that a tab, a disk or a file has heard of.
#[derive(Clone, Default)]
struct Heard {
    games: BTreeMap<Ending, Played>,
    /// The names that ids had before anyone changed them.
    born: BTreeMap<PersonId, usize>,
    /// Each naming, by its date and id: whom it named, how, and whether it can be undone.
    namings: BTreeMap<(u64, u64), (Vec<PersonId>, usize, bool)>,
    undone: BTreeSet<u64>,
}

impl Heard {
    fn add(&mut self, other: &Self) {
        self.games.extend(other.games.clone());
        self.born.extend(&other.born);
        self.namings.extend(other.namings.clone());
        self.undone.extend(&other.undone);
    }

    fn names(&self) -> BTreeMap<PersonId, usize> {
        let mut names = self.born.clone();
        for ((_, label), (ids, row, _)) in &self.namings {
            if !self.undone.contains(label) {
                names.extend(ids.iter().map(|&id| (id, *row)));
            }
        }
        names
    }

    fn bearers(&self, row: usize) -> Vec<PersonId> {
        self.names()
            .into_iter()
            .filter(|&(_, name)| name == row)
            .map(|(id, _)| id)
            .collect()
    }
}

struct World {
    rng: SeededRng,
    now: u64,
    tabs: Vec<Tab>,
    heard: Vec<Heard>,
    /// A sheet stays open while other things happen.
    drafts: Vec<Option<Draft>>,
    disks: Vec<(Journal, Heard)>,
    files: Vec<(String, Heard)>,
    /// The lowest goal that any series has been given, by its pair of ids.
    lowest_goals: BTreeMap<BTreeSet<PersonId>, u32>,
    seen: BTreeMap<&'static str, usize>,
}

impl World {
    /// Each device starts with two games of an earlier release, one with a name and one without.
    fn new(seed: u64, seen: BTreeMap<&'static str, usize>) -> Self {
        let (mut tabs, mut heard) = (Vec::new(), Vec::new());
        for device in 0..DEVICES {
            let one = Tab::numbered(against_medium(), 10_000 * (2 * device as u64 + 1));
            let two = Tab::of_device(
                against_medium(),
                10_000 * (2 * device as u64 + 2),
                one.owners,
            );
            for mut tab in [one, two] {
                let mut known = Heard::default();
                for (id, row) in [
                    (2 * device as u64 + 1, 0),
                    (2 * device as u64 + 2, 1 + device / 2),
                ] {
                    let name = NAMES[row][device % 2];
                    tab.take_in([old_game(
                        id,
                        [&format!("here:{name}"), "computer:easy"],
                        RED_WINS,
                    )]);
                    let owner = PersonId::of_name(&Name::new(name)).unwrap_or(tab.owners.first);
                    known.born.insert(owner, row);
                    let played = Played {
                        people: [Some(owner), None],
                        winner: Player::Red,
                        series: None,
                    };
                    known.games.insert((id, RED_WINS.into()), played);
                }
                tabs.push(tab);
                heard.push(known);
            }
        }
        Self {
            rng: SeededRng::seed_from_u64(seed),
            now: 1000,
            drafts: vec![None; tabs.len()],
            tabs,
            heard,
            disks: vec![Default::default(); DEVICES],
            files: Vec::new(),
            lowest_goals: BTreeMap::new(),
            seen,
        }
    }

    fn note(&mut self, case: &'static str, has_occurred: bool) {
        *self.seen.entry(case).or_default() += usize::from(has_occurred);
    }

    fn read_disk(&mut self, index: usize) {
        let (journal, heard) = &self.disks[index / 2];
        self.tabs[index].take_in(journal.entries().cloned());
        self.heard[index].add(heard);
    }

    fn write_disk(&mut self, index: usize) {
        let (tab, (journal, heard)) = (&self.tabs[index], &mut self.disks[index / 2]);
        journal.merge(tab.journal.entries().cloned());
        heard.add(&self.heard[index]);
    }

    fn someone(&mut self, index: usize) -> usize {
        let rows: Vec<_> = self.heard[index].names().into_values().collect();
        *rows.choose(&mut self.rng).unwrap()
    }

    fn some_name(&mut self) -> Name {
        Name::new(NAMES[self.rng.random_range(1..NAMES.len())][self.rng.random_range(0..2)])
    }

    /// Notes that `label` was meant to name everyone who bore the name `from`.
    fn hear(&mut self, index: usize, label: &Label, from: usize) {
        let is_new = label.change == Change::Added;
        let ids = if is_new {
            vec![PersonId(label.id)]
        } else {
            self.heard[index].bearers(from)
        };
        self.heard[index]
            .namings
            .insert((self.now, label.id), (ids, row_of(&label.name), !is_new));
    }

    fn change_someone(&mut self, index: usize) {
        let (from, other, name) = (self.someone(index), self.someone(index), self.some_name());
        let tab = &mut self.tabs[index];
        let (person, id) = (tab.person(NAMES[from][0]), tab.fresh_id());
        let label = match self.rng.random_range(0..4) {
            0 if from != other && other != 0 => {
                person.merged_with(id, &tab.person(NAMES[other][0]))
            }
            1 => person.hidden(id, !person.is_hidden),
            _ if self.heard[index].bearers(row_of(&name)).is_empty() => person.renamed(id, name),
            _ => return,
        };
        tab.record(Fact::Label(label.clone()));
        self.hear(index, &label, from);
        self.note("merges", label.change == Change::Merged);
        self.note("renames", label.change == Change::Renamed);
    }

    fn undo_change(&mut self, index: usize) {
        let heard = &mut self.heard[index];
        let mut standing = heard
            .namings
            .iter()
            .filter(|((_, id), naming)| naming.2 && !heard.undone.contains(id));
        if let Some((&(_, id), _)) = standing.next_back() {
            heard.undone.insert(id);
            self.tabs[index].undo_change();
            self.note("changes undone", true);
        }
    }

    fn edit_sheet(&mut self, index: usize) {
        let mut draft = self.drafts[index]
            .take()
            .unwrap_or_else(|| self.tabs[index].draft());
        let people = self.tabs[index].people();
        for _ in 0..self.rng.random_range(0..4) {
            let (place, row, name) = (
                *PLACES.choose(&mut self.rng).unwrap(),
                self.someone(index),
                self.some_name(),
            );
            let tab = &self.tabs[index];
            match self.rng.random_range(0..12) {
                0..3 => tab.pick(&mut draft, place, NAMES[row][0]),
                3 => draft.pick(place, Pick::New(name), &tab.journal, &people),
                4 => draft.type_name(place, name),
                5 => draft.setup.mode = Mode::Computer,
                6..9 => draft.setup.mode = Mode::TwoPlayers,
                9 => draft.restarts ^= true,
                _ => {
                    draft.setup.series.goal =
                        *[None, Some(2), Some(3)].choose(&mut self.rng).unwrap();
                }
            }
        }
        self.drafts[index] = Some(draft);
    }

    fn apply_sheet(&mut self, index: usize) {
        self.edit_sheet(index);
        let mut draft = self.drafts[index].take().unwrap();
        // A guest has no results, so the places are given to people.
        for place in [Place::One, Place::Two] {
            if matches!(draft.picked(place), Pick::Guest(_)) {
                let (name, tab) = (self.some_name(), &self.tabs[index]);
                draft.pick(place, Pick::New(name), &tab.journal, &tab.people());
            }
        }
        let (names, tab) = (self.heard[index].names(), &mut self.tabs[index]);
        let (people, first_id) = (tab.people(), tab.fresh_id());
        draft.follow(tab.series());
        let Ok(applied) = draft.apply(&tab.journal, &people, first_id) else {
            return;
        };
        let wanted = PLACES.map(|place| match draft.picked(place) {
            Pick::Known(id, _) if names[id] != 0 => names[id],
            Pick::Known(_, typed) | Pick::New(typed) | Pick::Guest(typed) => row_of(typed),
        });
        let (before, wins) = (tab.series().clone(), tab.wins());
        let shown = draft
            .series(&tab.journal, &people)
            .filter(|(_, standing)| !standing.is_empty());
        tab.commit(&applied);
        for fact in &applied.facts {
            if let Fact::Label(label) = fact {
                let from = names.get(&label.people[0]).copied().unwrap_or_default();
                self.hear(index, label, from);
            }
        }
        let (names, tab) = (self.heard[index].names(), &self.tabs[index]);
        if draft.setup.mode == Mode::Computer {
            assert_eq!(names[&tab.state.setup().player.id], wanted[0]);
            assert_eq!(tab.wins(), wins);
            return;
        }
        let pair: BTreeSet<_> = tab
            .series()
            .people
            .iter()
            .flatten()
            .map(|who| who.id)
            .collect();
        assert_eq!(
            BTreeSet::from_iter(pair.iter().map(|id| names[id])),
            BTreeSet::from([wanted[1], wanted[2]])
        );
        let lowest = self.lowest_goals.entry(pair).or_insert(u32::MAX);
        *lowest = applied
            .setup
            .series
            .goal
            .map_or(u32::MAX, u32::from)
            .min(*lowest);
        if let Some((series, standing)) = shown {
            let is_kept = applied.ends.is_none();
            assert_eq!(tab.wins(), if is_kept { standing.wins } else { [0, 0] });
            self.note(
                "pairs that came back to a score",
                is_kept && series.id != before.id,
            );
            self.note("series ended from the sheet", !is_kept);
        }
    }

    /// Plays the game on the board to one of three endings, and opens the next.
    fn finish_game(&mut self, index: usize) {
        self.read_disk(index);
        let tab = &mut self.tabs[index];
        if tab.board().is_empty() {
            tab.play("121212");
        }
        let (before, series) = (tab.round().clone(), tab.series().id);
        let (moves, winner) = *[
            ("1", Player::Red),
            ("32", Player::Yellow),
            ("42", Player::Yellow),
        ]
        .choose(&mut self.rng)
        .unwrap();
        tab.play(moves);
        assert_eq!(tab.round().outcome(), Some(Outcome::Win(winner)));
        let games = &mut self.heard[index].games;
        let ending = (before.id, tab.board());
        if !games.keys().any(|(id, _)| *id == before.id) {
            games.insert(
                ending,
                Played {
                    people: before.people,
                    winner,
                    series: before.series.map(|entry| entry.id),
                },
            );
        }
        let is_won = tab.series().id != series;
        tab.new_game();
        self.note("series won", is_won);
    }

    fn import(&mut self, index: usize, file: usize) -> Vec<Round> {
        self.read_disk(index);
        let before = self.tabs[index].state.setup().people();
        let (text, heard) = &self.files[file];
        let rounds = self.tabs[index].import(text);
        self.heard[index].add(heard);
        assert_eq!(
            BTreeSet::from(self.tabs[index].state.setup().people()),
            BTreeSet::from(before)
        );
        rounds
    }

    fn export(&mut self, index: usize) -> usize {
        self.files
            .push((self.tabs[index].export(), self.heard[index].clone()));
        self.files.len() - 1
    }

    /// Takes a game under way to another device, where it is finished another way or not.
    fn carry_game(&mut self, index: usize) {
        let from = (index + 2) % self.tabs.len();
        if self.tabs[from].board().is_empty() {
            self.tabs[from].play("121212");
        }
        let file = self.export(from);
        self.write_disk(from);
        if let Some(round) = self.import(index, file).into_iter().next() {
            self.tabs[index].send(Event::Open(round));
            self.finish_game(index);
        }
    }

    fn step(&mut self) {
        self.now += 1000;
        self.tabs.iter_mut().for_each(|tab| tab.now = self.now);
        let index = self.rng.random_range(..self.tabs.len());
        match self.rng.random_range(0..100) {
            0..38 => self.finish_game(index),
            38..44 => self.edit_sheet(index),
            44..68 => self.apply_sheet(index),
            68..80 => self.change_someone(index),
            80..84 => self.undo_change(index),
            84..88 => self.read_disk(index),
            88..92 => self.carry_game(index),
            92..96 => _ = self.export(index),
            _ if self.files.is_empty() => {}
            _ => {
                let file = self.rng.random_range(..self.files.len());
                self.import(index, file);
            }
        }
        self.write_disk(index);
        self.check(index);
    }

    fn check(&mut self, index: usize) {
        let (tab, heard) = (&self.tabs[index], &self.heard[index]);
        let (people, names) = (tab.people(), heard.names());
        let mut expected = BTreeMap::from_iter(names.values().map(|&row| (row, Vec::new())));
        for (ending, played) in &heard.games {
            let [red, yellow] = played.people.map(|id| id.map(|id| names[&id]));
            // Two who played each other and have been merged have that game once.
            for (row, is_red) in [(red, true), (yellow.filter(|_| yellow != red), false)] {
                if let Some(row) = row {
                    expected
                        .get_mut(&row)
                        .unwrap()
                        .push((ending.clone(), is_red));
                }
            }
        }
        let mut found = BTreeMap::new();
        for person in people.all() {
            let games = person.games().map(|(game, side)| {
                (
                    (game.fork_of.unwrap_or(game.id), game.moves.to_string()),
                    side == Player::Red,
                )
            });
            let mut games: Vec<_> = games.collect();
            games.sort();
            assert_eq!(found.insert(row_of(&person.name), games), None);
        }
        assert_eq!(found, expected);
        assert_eq!(tab.journal.games().count(), heard.games.len());

        let [Some(one), Some(two)] = &tab.series().people else {
            return;
        };
        let in_series = || {
            heard
                .games
                .values()
                .filter(|played| played.series == Some(tab.series().id))
        };
        let wins = [one.id, two.id].map(|id| {
            in_series()
                .filter(|played| played.people[played.winner as usize] == Some(id))
                .count() as u32
        });
        let (shown, lowest) = (
            tab.wins(),
            self.lowest_goals[&BTreeSet::from([one.id, two.id])],
        );
        // A series that was won at one goal and given another elsewhere may leave out later games.
        if wins.iter().all(|&wins| wins < lowest) {
            assert_eq!(shown, wins);
            self.note("scores checked", wins != [0, 0]);
        } else {
            assert!(shown[0] <= wins[0] && shown[1] <= wins[1]);
        }
    }
}

#[test]
fn no_persons_result_is_lost_doubled_or_given_to_another() {
    let mut seen = BTreeMap::new();
    for seed in 0..16 {
        println!("seed {seed}");
        let mut world = World::new(seed, seen);
        (0..250).for_each(|_| world.step());
        let everyone = 0..world.tabs.len();
        let files: Vec<_> = everyone.clone().map(|index| world.export(index)).collect();
        for index in everyone {
            files.iter().for_each(|&file| _ = world.import(index, file));
            world.write_disk(index);
            world.check(index);
        }
        let forks = world.tabs[0]
            .journal
            .games()
            .filter(|game| game.fork_of.is_some())
            .count();
        (0..forks).for_each(|_| world.note("second endings kept", true));
        seen = world.seen;
    }
    assert!(
        seen.len() == 8 && seen.values().all(|&count| count >= 15),
        "{seen:#?}"
    );
}
