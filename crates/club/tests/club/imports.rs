//! Backups that go between devices, and whose their facts are afterwards.

use quatre_club::{
    Name, Setup,
    backup::Backup,
    game::Event,
    journal::{Entry, Fact, Journal},
    people::{DeviceOwners, Person, PersonId, Who},
    records::LastPlayed,
};

use crate::{
    backup::{VERSION_2, old_backup, parse, text_of},
    tab::*,
};

const ALONE: [&str; 2] = ["here:", "computer:easy"];

/// A device whose first person has taken `name`.
fn device(number: u64, name: &str) -> Tab {
    let mut tab = Tab::numbered(against_medium(), 100 * number);
    tab.rename("", name);
    tab
}

/// Each device imports from each other, twice over.
fn exchange(tabs: &mut [Tab]) {
    for from in (0..tabs.len()).cycle().take(2 * tabs.len()) {
        let file = tabs[from].export();
        tabs.iter_mut().for_each(|tab| _ = tab.import(&file));
    }
}

fn old_backup_of(entries: &[Entry]) -> Backup {
    let mut backup = Backup::new(Journal::default(), Vec::new());
    backup.journal.merge(entries.to_vec());
    backup
}

fn old_file(entries: &[Entry]) -> String {
    text_of(&old_backup_of(entries))
}

#[test]
fn what_belonged_to_a_device_stays_with_its_first_person_on_another() {
    let mut tabs = [device(1, "Léa"), device(2, "Tom")];
    for (tab, (id, moves)) in tabs.iter_mut().zip([(1, RED_WINS), (2, YELLOW_WINS)]) {
        tab.take_in([old_game(id, ALONE, moves)]);
        tab.record(Fact::Puzzle(id));
        tab.record(Fact::Puzzle(3));
    }
    exchange(&mut tabs);
    for tab in &tabs {
        let puzzles = |name| [1, 2, 3].map(|key| tab.person(name).has(&Fact::Puzzle(key)));
        assert_eq!(
            (tab.results("Léa"), puzzles("Léa")),
            ([1, 0], [true, false, true])
        );
        assert_eq!(
            (tab.results("Tom"), puzzles("Tom")),
            ([0, 1], [false, true, true])
        );
    }
}

/// Imports `file`, and returns the merges that the page would offer.
fn import(tab: &mut Tab, file: &str) -> Vec<(PersonId, PersonId)> {
    let known = Vec::from_iter(tab.people().all().iter().map(Person::id));
    let import = parse(file).unwrap().import_into(&tab.journal);
    tab.import(file);
    import.namesakes(&known, &tab.people())
}

fn games_by_person(tab: &Tab) -> Vec<usize> {
    let people = tab.people();
    Vec::from_iter(people.all().iter().map(|person| person.games().count()))
}

#[test]
fn an_import_joins_nobody_and_offers_to_merge_namesakes_and_unnamed_owners() {
    for names in [["Léa", "LE\u{301}A"], ["", ""]] {
        let mut tabs = [device(1, names[0]), device(2, names[1])];
        tabs.iter_mut().for_each(|tab| tab.play(RED_WINS));
        let [one, two] = tabs.each_ref().map(|tab| tab.owners.first);
        let file = tabs[0].export();
        assert_eq!(import(&mut tabs[1], &file), [(one, two)]);
        let file = tabs[1].export();
        assert_eq!(import(&mut tabs[0], &file), [(two, one)]);
        assert_eq!(import(&mut tabs[0], &file), []);
        assert!(tabs.iter().all(|tab| games_by_person(tab) == [1, 1]));
    }
}

#[test]
fn two_devices_that_merge_the_same_people_need_one_undo() {
    let mut tabs = [device(1, "Léa"), device(2, "Tom")];
    tabs.iter_mut().for_each(|tab| tab.play(RED_WINS));
    exchange(&mut tabs);
    tabs[0].merge("Tom", "Léa");
    tabs[1].now += 1000;
    tabs[1].merge("Léa", "Tom");
    exchange(&mut tabs);
    assert!(tabs.iter().all(|tab| games_by_person(tab) == [2]));
    tabs[1].undo_merge("Léa");
    exchange(&mut tabs);
    assert!(tabs.iter().all(|tab| games_by_person(tab) == [1, 1]));
}

/// The lines of a journal of version 1. Two devices' Léa are joined by their name, and their unnamed
/// owners by having none. Thomas was merged into Lili, who then took another emblem.
fn joined_by_name() -> Vec<Entry> {
    let label = |id: u64, change: &str, people: &str, name: &str| {
        let fact = format!(
            r#"{{"id":{id},"change":"{change}","people":{people},"name":"{name}","emblem":{},"hidden":false}}"#,
            id % 12
        );
        format!(r#"{{"id":"label:{id}","at":{id},"order":{id},"fact":{{"label":{fact}}}}}"#)
    };
    let game = |person: u64| {
        let line = old_game(100 + person, ALONE, RED_WINS).line().to_owned();
        line.replace(
            r#""began""#,
            &format!(r#""people":[{person},null],"began""#),
        )
    };
    let labels = [
        label(1, "added", "[1]", "Thomas"),
        label(2, "added", "[2]", "Lili"),
        label(3, "added", "[3]", "Léa"),
        label(4, "added", "[4]", "léa"),
        label(8, "merged", "[1]", "Lili"),
    ];
    let lines = labels.into_iter().chain((1..=6).map(game));
    lines.map(|line| Entry::read(&line).unwrap()).collect()
}

#[test]
fn those_whom_version_1_joined_by_name_stay_joined_and_can_be_parted() {
    let file = old_file(&joined_by_name());
    for is_stored in [true, false] {
        let owners = DeviceOwners {
            first: PersonId(5),
            named: None,
        };
        let mut tab = Tab::of_device(against_medium(), 1000, owners);
        if is_stored {
            tab.take_in(joined_by_name());
            tab.upgrade();
        } else {
            tab.import(&file);
        }
        assert_eq!(
            ["Lili", "Léa", ""].map(|name| tab.results(name)),
            [[2, 0]; 3]
        );
        let lea = tab.person("Léa");
        assert_eq!(
            (lea.name.as_str(), lea.emblem, tab.person("Lili").emblem),
            ("léa", 4, 8)
        );
        tab.undo_merge("Lili");
        tab.import(&file);
        assert_eq!(
            ["Lili", "Thomas"].map(|name| tab.results(name)),
            [[1, 0]; 2]
        );
    }
}

#[test]
fn an_old_file_joins_nobody_to_this_devices_people() {
    let mut tab = device(3, "Léa");
    tab.play(RED_WINS);
    let offers = import(&mut tab, &old_file(&joined_by_name()));
    assert_eq!(offers, [(PersonId(3), tab.owners.first)]);
    assert_eq!(games_by_person(&tab), [2, 2, 2, 1]);
}

#[test]
fn the_frozen_backup_of_version_3_opens_whole() {
    let text = include_str!("../../../../tests/fixtures/backup-v3.json");
    let backup = parse(text).unwrap();
    assert_eq!(
        backup.journal.facts().count(),
        backup.journal.entries().count()
    );
    let setup = backup.import_into(&Journal::default()).setup;
    let mut tab = Tab::new(setup);
    tab.import(text);
    let people = tab.people();
    let found = people.all().iter().map(|person| {
        (
            person.name.as_str(),
            person.games().count(),
            person.ids.len(),
        )
    });
    assert_eq!(
        Vec::from_iter(found),
        [("Léa", 0, 1), ("Papa", 2, 2), ("Léa", 1, 1)]
    );
    assert_eq!(tab.red(), "Léa");
}

#[test]
fn an_old_file_is_not_given_to_this_devices_person_nor_doubled_when_its_own_device_is_heard() {
    let games = [old_game(1, ALONE, RED_WINS)];
    let mut tabs = [device(1, "Léa"), device(2, "Tom")];
    tabs[0].take_in(games.clone());
    tabs.iter_mut()
        .for_each(|tab| _ = tab.import(&old_file(&games)));
    assert_eq!(
        (tabs[0].people().all().len(), tabs[0].results("Léa")),
        (1, [1, 0])
    );
    assert_eq!(
        ["", "Tom"].map(|name| tabs[1].results(name)),
        [[1, 0], [0, 0]]
    );
    exchange(&mut tabs);
    for tab in &tabs {
        let games: usize = tab
            .people()
            .all()
            .iter()
            .map(|person| person.games().count())
            .sum();
        assert_eq!((games, tab.results("Léa")), (1, [1, 0]));
    }
}

#[test]
fn the_puzzles_of_an_old_file_go_to_the_name_that_it_played_under() {
    let mut backup = old_backup_of(&[Entry::new(Fact::Puzzle(1), 5, 5)]);
    let player = Who::named(Name::new("Léa")).unwrap();
    backup.insert(&LastPlayed {
        setup: Setup {
            player,
            ..Setup::default()
        },
        current: 0,
    });
    let mut tab = device(1, "Tom");
    tab.import(&text_of(&backup));
    assert_eq!(
        ["Léa", "Tom"].map(|name| tab.person(name).has(&Fact::Puzzle(1))),
        [true, false]
    );
}

#[test]
fn a_game_ended_differently_on_each_device_keeps_every_ending_once() {
    let mut tabs = [
        device(1, "Léa"),
        device(2, "Tom"),
        device(3, "Zoé"),
        device(4, "Max"),
    ];
    tabs[0].play("121212");
    let file = tabs[0].export();
    for tab in &mut tabs[1..] {
        let carried = tab.import(&file).remove(0);
        tab.send(Event::Open(carried));
    }
    // The last device reaches the same ending as the first.
    for (tab, moves) in tabs.iter_mut().zip(["1", "32", "42", "1"]) {
        tab.play(moves);
    }
    let early = tabs[1].export();
    exchange(&mut tabs);
    for tab in &mut tabs {
        tab.import(&early);
        assert_eq!(
            (tab.results("Léa"), scores(&tab.journal)),
            ([1, 2], [1, 2, 0])
        );
    }
}

#[test]
fn each_ending_of_a_game_that_names_nobody_stays_with_who_played_it() {
    let mut tabs = [device(1, "Léa"), device(2, "Tom")];
    for (tab, moves) in tabs.iter_mut().zip([RED_WINS, YELLOW_WINS]) {
        tab.take_in([old_game(1, ALONE, moves)]);
    }
    exchange(&mut tabs);
    for tab in &tabs {
        assert_eq!(
            ["Léa", "Tom"].map(|name| tab.results(name)),
            [[1, 0], [0, 1]]
        );
    }
}

#[test]
fn files_of_earlier_releases_add_their_games_and_leave_the_players_and_their_series() {
    let mut tab = Tab::new(between("Léa", "Papa"));
    tab.win("Papa");
    tab.play("44");
    let before = tab.state.clone();
    for _ in 0..2 {
        tab.import(&old_backup(3, 300, 1000));
        tab.import(&old_backup(4, 450, 9000));
        assert_eq!(
            (tab.journal.games().count(), scores(&tab.journal)),
            (751, [750, 1, 0])
        );
    }
    tab.import(VERSION_2);
    assert_eq!((tab.wins(), &tab.state), ([0, 1], &before));
}

#[test]
fn a_game_after_a_file_dated_ahead_stays_the_latest_with_its_first_ending() {
    let mut tab = Tab::new(against_medium());
    let file = old_backup(5, 500, 4_000_000_000_000);
    tab.import(&file);
    tab.play(RED_WINS);
    let first = tab.journal.entries().last().unwrap().clone();
    tab.send(Event::Undo);
    tab.play("32");
    for _ in 0..3 {
        tab.now += 1000;
        tab.reload();
        tab.send(Event::Open(tab.round().clone()));
        tab.import(&file);
        assert_eq!(
            tab.journal.entries().rfind(|entry| entry.game().is_some()),
            Some(&first)
        );
    }
    assert_eq!(
        (first.at, first.game().unwrap().moves.to_string()),
        (1000, RED_WINS.into())
    );
}

#[test]
fn an_import_that_is_interrupted_anywhere_and_done_again_gives_nobody_anothers_game() {
    let games = [1, 2].map(|id| old_game(id, ALONE, RED_WINS));
    let file = old_file(&[&games[..], &[Entry::new(Fact::Puzzle(7), 9, 9)]].concat());
    let entries = parse(&file)
        .unwrap()
        .import_into(&Journal::default())
        .entries;
    for saved in 0..=entries.len() {
        let mut tab = device(1, "Tom");
        tab.take_in(entries[..saved].to_vec());
        tab.import(&file);
        assert_eq!(tab.journal.games().count(), 2);
        assert_eq!(tab.results("Tom"), [0, 0], "{saved}");
        assert!(!tab.person("Tom").has(&Fact::Puzzle(7)), "{saved}");
    }
}
