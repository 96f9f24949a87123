//! Tabs on several devices play, rename, merge, undo, give games away, edit the sheet of players and
//! import in a random order. Few names are used, so namesakes are common. A referee that never reads
//! a journal says whose each result is, and what each score is.

use std::collections::{BTreeMap, BTreeSet};

use quatre_club::{
    Mode, Name,
    game::{Event, Round},
    journal::{Fact, Journal},
    people::{Label, PersonId},
};
use quatre_engine::{Outcome, Player, SeededRng};
use quatre_page::draft::{Draft, Pick, Place};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::tab::*;

const DEVICES: usize = 3;
/// The spellings in a row are one name, which the referee knows by the row's number.
const NAMES: [[&str; 2]; 5] = [
    ["", ""],
    ["Léa", "LE\u{301}A"],
    ["Tom", "t\u{200b}om"],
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

fn ending_of(game: &quatre_club::journal::Played) -> Ending {
    (game.fork_of.unwrap_or(game.id), game.moves.to_string())
}

#[derive(Clone)]
struct Played {
    at: u64,
    people: [Option<PersonId>; 2],
    winner: Player,
    series: Option<u64>,
}

/// When something was done, and its id.
type Moment = (u64, u64);

/// What the referee knows that a tab, a disk or a file has heard of.
#[derive(Clone, Default)]
struct Heard {
    games: BTreeMap<Ending, Played>,
    /// The names that ids had before anyone changed them.
    born: BTreeMap<PersonId, usize>,
    namings: BTreeMap<Moment, (PersonId, usize)>,
    merges: BTreeMap<Moment, [PersonId; 2]>,
    gifts: BTreeMap<Moment, (Ending, [Option<PersonId>; 2])>,
    undone: BTreeSet<u64>,
}

impl Heard {
    fn add(&mut self, other: &Self) {
        // A game that reached one ending on two devices is as it was first recorded.
        for (ending, theirs) in &other.games {
            if self
                .games
                .get(ending)
                .is_none_or(|ours| theirs.at < ours.at)
            {
                self.games.insert(ending.clone(), theirs.clone());
            }
        }
        self.born.extend(&other.born);
        self.namings.extend(&other.namings);
        self.merges.extend(&other.merges);
        self.gifts.extend(other.gifts.clone());
        self.undone.extend(&other.undone);
    }

    fn names(&self) -> BTreeMap<PersonId, usize> {
        let standing = self
            .namings
            .iter()
            .filter(|((_, id), _)| !self.undone.contains(id));
        let mut names = self.born.clone();
        names.extend(standing.map(|(_, &naming)| naming));
        names
    }

    /// For each id, the id of the person whose name it goes by.
    fn persons(&self) -> BTreeMap<PersonId, PersonId> {
        let mut persons = BTreeMap::from_iter(self.names().into_keys().map(|id| (id, id)));
        for ((_, merge), pair) in &self.merges {
            let [from, into] = pair.map(|id| persons[&id]);
            for person in persons.values_mut() {
                if *person == from && !self.undone.contains(merge) {
                    *person = into;
                }
            }
        }
        persons
    }

    fn count(&self) -> usize {
        BTreeSet::from_iter(self.persons().into_values()).len()
    }

    /// Each game, with the people that it belongs to today.
    fn results(&self) -> BTreeMap<Ending, Played> {
        let (mut games, persons) = (self.games.clone(), self.persons());
        for (ending, people) in self.gifts.values() {
            games.get_mut(ending).unwrap().people = *people;
        }
        for game in games.values_mut() {
            game.people = game.people.map(|id| Some(persons[&id?]));
        }
        games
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
                        at: 0,
                        people: [Some(owner), None],
                        winner: Player::Red,
                        series: None,
                    };
                    known.games.insert((id, RED_WINS.into()), played);
                }
                tab.upgrade();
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

    fn someone(&mut self, index: usize) -> PersonId {
        let persons: Vec<_> = self.heard[index].persons().into_values().collect();
        *persons.choose(&mut self.rng).unwrap()
    }

    fn some_name(&mut self) -> Name {
        Name::new(NAMES[self.rng.random_range(1..NAMES.len())][self.rng.random_range(0..2)])
    }

    fn hear(&mut self, index: usize, label: &Label, about: PersonId) {
        let naming = (about, row_of(&label.name));
        self.heard[index]
            .namings
            .insert((self.now, label.id), naming);
    }

    fn rename_someone(&mut self, index: usize) {
        let (who, name) = (self.someone(index), self.some_name());
        let tab = &mut self.tabs[index];
        let label = tab.people().get(who).unwrap().renamed(tab.fresh_id(), name);
        tab.record(Fact::Label(label.clone()));
        self.hear(index, &label, who);
        if self.rng.random_ratio(1, 3) {
            self.tabs[index].undo_label();
            self.heard[index].undone.insert(label.id);
            self.note("renames undone", true);
        }
    }

    fn merge_two(&mut self, index: usize) {
        let (from, into) = (self.someone(index), self.someone(index));
        if from != into && self.heard[index].names()[&into] != 0 {
            let (people, id) = (self.tabs[index].people(), self.tabs[index].fresh_id());
            let merge = people
                .get(from)
                .unwrap()
                .merged_with(id, people.get(into).unwrap());
            self.tabs[index].record(Fact::Merge(merge));
            self.heard[index]
                .merges
                .insert((self.now, id), [from, into]);
        }
    }

    /// Undoes any one of the merges that the cards offer. That must part exactly two people.
    fn undo_merge(&mut self, index: usize) {
        let (people, heard) = (self.tabs[index].people(), &mut self.heard[index]);
        let offered = Vec::from_iter(people.all().iter().flat_map(|person| &person.merges));
        let Some(&&(merge, _)) = offered.choose(&mut self.rng) else {
            return;
        };
        let (before, owners) = (heard.count(), heard.results());
        for fact in people.undo_merge(merge) {
            if let Fact::MergeUndone(id) = fact {
                heard.undone.insert(id);
            }
            self.tabs[index].record(fact);
        }
        let (&(at, _), pair) = heard
            .merges
            .iter()
            .find(|((_, id), _)| *id == merge)
            .unwrap();
        let [from, into] = pair.map(|id| heard.persons()[&id]);
        assert!(from != into && heard.count() == before + 1);
        let is_meanwhile =
            |game: &Played| game.at > at && game.people.contains(&Some(people.main_id(into)));
        self.note(
            "merges undone after a game",
            owners.values().any(is_meanwhile),
        );
    }

    fn give_game(&mut self, index: usize) {
        let (one, two) = (self.someone(index), self.someone(index));
        let tab = &mut self.tabs[index];
        let games = Vec::from_iter(tab.journal.games().cloned());
        let game = games.choose(&mut self.rng).unwrap();
        let is_here = |side| game.seats[side].is_here();
        let to = [
            is_here(Player::Red).then_some(one),
            is_here(Player::Yellow).then_some(two),
        ];
        if let Some(gift) = tab
            .people()
            .gift(tab.fresh_id(), game, to)
            .filter(|_| one != two)
        {
            tab.record(Fact::Gift(gift));
            self.heard[index]
                .gifts
                .insert((self.now, gift.id), (ending_of(game), to));
            self.note("games given", true);
        }
    }

    fn edit_sheet(&mut self, index: usize) {
        let mut draft = self.drafts[index]
            .take()
            .unwrap_or_else(|| self.tabs[index].draft());
        let people = self.tabs[index].people();
        for _ in 0..self.rng.random_range(0..4) {
            let (place, who, name) = (
                *PLACES.choose(&mut self.rng).unwrap(),
                self.someone(index),
                self.some_name(),
            );
            let tab = &self.tabs[index];
            match self.rng.random_range(0..12) {
                0..3 => draft.pick(
                    place,
                    Pick::Known(who, Name::default()),
                    &tab.journal,
                    &people,
                ),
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
        let games = Vec::from_iter(self.heard[index].results().into_values());
        if let [Some(one), Some(two)] = games.choose(&mut self.rng).unwrap().people
            && self.rng.random_bool(0.5)
        {
            let tab = &self.tabs[index];
            for (place, id) in [(Place::One, one), (Place::Two, two)] {
                let pick = Pick::Known(id, Name::default());
                draft.pick(place, pick, &tab.journal, &tab.people());
            }
        }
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
        draft.is_own_name = Some(Place::Alone);
        let Ok(applied) = draft.apply(&tab.journal, &people, first_id) else {
            return;
        };
        // A typed name makes a new person, unless someone who has none says that it is theirs.
        let persons = self.heard[index].persons();
        let wanted = PLACES.map(|place| match draft.picked(place) {
            Pick::Known(id, typed) if typed.is_empty() || names[&persons[id]] != 0 => {
                Some(persons[id])
            }
            Pick::Known(id, _) if place == Place::Alone => Some(persons[id]),
            _ => None,
        });
        let (before, wins) = (tab.series().clone(), tab.wins());
        let shown = draft
            .series(&tab.journal, &people)
            .filter(|(_, standing)| !standing.is_empty());
        tab.commit(&applied);
        for fact in &applied.facts {
            if let Fact::Label(label) = fact {
                let about = wanted[0].filter(|_| draft.setup.mode == Mode::Computer);
                self.hear(index, label, about.unwrap_or(PersonId(label.id)));
            }
        }
        let tab = &self.tabs[index];
        if draft.setup.mode == Mode::Computer {
            assert_eq!(
                persons.get(&tab.state.setup().player.id).copied(),
                wanted[0]
            );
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
            BTreeSet::from_iter(pair.iter().map(|id| persons.get(id).copied())),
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
        // The game is that of whoever the seats named. Two who were merged keep their own sides of it.
        let (persons, names) = (self.heard[index].persons(), self.heard[index].names());
        let named = before.people.map(|id| Some(persons[&id?]));
        for (side, id) in Player::BOTH.into_iter().zip(named) {
            let shown = before.seats[side].name().map_or(0, row_of);
            assert_eq!(shown, id.map_or(0, |id| names[&id]));
        }
        let games = &mut self.heard[index].games;
        let ending = (before.id, tab.board());
        if !games.keys().any(|(id, _)| *id == before.id) {
            games.insert(
                ending,
                Played {
                    at: self.now,
                    people: if named[0] == named[1] {
                        before.people
                    } else {
                        named
                    },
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
            0..36 => self.finish_game(index),
            36..40 => self.edit_sheet(index),
            40..62 => self.apply_sheet(index),
            62..68 => self.rename_someone(index),
            68..75 => self.merge_two(index),
            75..81 => self.undo_merge(index),
            81..84 => self.give_game(index),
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
        let (persons, results) = (heard.persons(), heard.results());
        let mut expected =
            BTreeMap::from_iter(persons.values().map(|&id| (id, (names[&id], Vec::new()))));
        for (ending, played) in &results {
            let [red, yellow] = played.people;
            // Two who played each other and have been merged have that game once.
            for (id, is_red) in [(red, true), (yellow.filter(|_| yellow != red), false)] {
                if let Some(id) = id {
                    expected
                        .get_mut(&id)
                        .unwrap()
                        .1
                        .push((ending.clone(), is_red));
                }
            }
        }
        let mut found = BTreeMap::new();
        for person in people.all() {
            let games = person
                .games()
                .map(|(game, side)| (ending_of(game), side == Player::Red));
            let mut games: Vec<_> = games.collect();
            games.sort();
            assert_eq!(
                found.insert(person.id(), (row_of(&person.name), games)),
                None
            );
        }
        assert_eq!(found, expected);
        assert_eq!(tab.journal.games().count(), results.len());
        let has_namesakes = people.all().iter().any(|person| person.has_namesake);
        *self.seen.entry("namesakes").or_default() += usize::from(has_namesakes);

        let [Some(one), Some(two)] = &tab.series().people else {
            return;
        };
        let pair = [one, two].map(|who| Some(persons[&who.id]));
        if pair[0] == pair[1] {
            return;
        }
        let wins = pair.map(|id| {
            let is_win = |played: &&Played| {
                played.series == Some(tab.series().id)
                    && BTreeSet::from(played.people) == BTreeSet::from(pair)
                    && played.people[played.winner as usize] == id
            };
            results.values().filter(is_win).count() as u32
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
        seen.len() == 9 && seen.values().all(|&count| count >= 15),
        "{seen:#?}"
    );
}
