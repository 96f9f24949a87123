//! Backups that go between devices, and whose their facts are afterwards.

use quatre_club::{
    Name, Setup,
    backup::Backup,
    game::Event,
    journal::{Entry, Fact},
    people::Who,
    records::LastPlayed,
};

use crate::{
    backup::{VERSION_2, old_backup},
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

fn old_file(entries: &[Entry]) -> String {
    Backup::new(entries.to_vec(), Vec::new()).to_json()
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

#[test]
fn people_of_one_name_are_joined_and_then_renamed_together() {
    let mut tabs = [device(1, "Léa"), device(2, "LE\u{301}A")];
    tabs.iter_mut().for_each(|tab| tab.play(RED_WINS));
    exchange(&mut tabs);
    tabs[1].rename("Léa", "Zoé");
    exchange(&mut tabs);
    for tab in &tabs {
        assert_eq!((tab.people().all().len(), tab.results("Zoé")), (1, [2, 0]));
    }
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
    let mut backup = Backup::new(vec![Entry::new(Fact::Puzzle(1), 5, 5)], Vec::new());
    let player = Who::named(Name::new("Léa")).unwrap();
    backup.insert(&LastPlayed {
        setup: Setup {
            player,
            ..Setup::default()
        },
        current: 0,
    });
    let mut tab = device(1, "Tom");
    tab.import(&backup.to_json());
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
