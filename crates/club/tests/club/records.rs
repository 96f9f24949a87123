//! The frozen samples of each version.

use quatre_club::{
    ClockRule, Mode, Name, Setup,
    game::{Event, Match, Round},
    journal::{Entry, Fact, Figure, Journal},
    people::{DeviceOwners, People, PersonId},
    records::{EveryonesChoices, LastPlayed, SavedRound, Unreadable, decode, encode, version_1},
};
use quatre_engine::{Level, Player};
use quatre_page::{Language, Settings};

use crate::tab::*;

macro_rules! frozen {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/fixtures/", $name, ".json"))
    };
}

fn take_in(journal: &mut Journal, results: &str) {
    journal.merge(decode::<version_1::Results>(results).unwrap().entries());
}

#[test]
fn version_1_results_open_whole_with_tallies_beyond_the_games_kept() {
    let mut journal = Journal::default();
    take_in(&mut journal, frozen!("results-v1"));
    take_in(&mut journal, frozen!("results-v1"));
    let scoreboard = scoreboard(&journal);
    assert_eq!((scores(&journal), journal.games().count()), ([6, 3, 1], 2));
    assert_eq!(
        [Level::Hard, Level::Easy].map(|level| scoreboard.fastest(level.into())),
        [Some(9), Some(4)]
    );
}

#[test]
fn what_a_later_backup_of_version_1_adds_counts_once_even_after_a_reset() {
    let mut journal = Journal::default();
    take_in(&mut journal, frozen!("results-v1"));
    let reset = journal
        .reset(Figure::Scores, &first_person(&journal), 1)
        .unwrap();
    record(&mut journal, Fact::Reset(reset));
    for _ in 0..2 {
        take_in(
            &mut journal,
            &frozen!("results-v1")
                .replace("\"red\":5", "\"red\":6")
                .replace("2000", "2002"),
        );
        assert_eq!((scores(&journal), journal.games().count()), ([1, 0, 0], 3));
    }
    record(&mut journal, Fact::ResetUndone(1));
    assert_eq!(scores(&journal), [7, 3, 1]);
}

#[test]
fn a_game_finished_in_both_releases_counts_once() {
    let mut tab = Tab::new(Setup::default());
    tab.send(Event::Open(Round::new(2000, &Setup::default())));
    tab.play(RED_WINS);
    take_in(&mut tab.journal, frozen!("results-v1"));
    assert_eq!(scores(&tab.journal), [6, 3, 1]);
}

#[test]
fn version_1_games_settings_and_puzzles_open_whole() {
    let table: LastPlayed = decode(frozen!("game-v1")).unwrap();
    assert_eq!(
        (table.current, table.setup.red),
        (2002, Level::Perfect.into())
    );
    let rounds = decode::<version_1::Rounds>(frozen!("game-v1"))
        .unwrap()
        .into_rounds();
    assert_eq!(
        rounds.iter().map(Round::game).collect::<Vec<_>>(),
        [game("445"), game("77")]
    );
    assert_eq!(
        rounds[0].seats.against(),
        Some((Level::Hard.into(), Player::Yellow))
    );
    assert!(rounds[0].passes_through(&game("44536")) && rounds[0].assisted);

    let linked: version_1::LinkedGame = decode(frozen!("linked-game-v1")).unwrap();
    assert_eq!(linked.rounds.into_rounds()[0].game(), game("4453"));
    let settings: Settings = decode(frozen!("preferences-v1")).unwrap();
    assert_eq!(
        (settings.language, settings.sound),
        (Some(Language::English), false)
    );

    let mut journal = Journal::default();
    journal.merge(
        decode::<version_1::Puzzles>(frozen!("puzzles-v1"))
            .unwrap()
            .entries(),
    );
    assert_eq!(
        first_person(&journal).puzzle_progress().streak(20_606, 0),
        2
    );
    assert!(journal.contains("puzzle:34359771648"));
}

#[test]
fn version_2_choices_and_their_round_open_whole() {
    let table: LastPlayed = decode(frozen!("game-v2")).unwrap();
    assert_eq!(
        (table.setup.mode, table.setup.series.goal),
        (Mode::TwoPlayers, Some(3))
    );
    let SavedRound { round, .. } = decode(frozen!("round-v1")).unwrap();
    assert_eq!((round.id, round.game()), (table.current, game("445")));
    assert_eq!(round.seats[Player::Yellow].name().unwrap().as_str(), "Léa");
    let series = &table.setup.series;
    assert_eq!(
        (series.id, series.clocks),
        (4000, Some([ClockRule::MinutesPerGame(2); 2]))
    );
    assert_eq!(
        (series.seats(), table.setup.people()),
        (round.seats, round.people)
    );
    let clock = round.clock.unwrap();
    assert_eq!(
        (clock.allowance(Player::Yellow), clock.left(Player::Yellow)),
        (120_000, 95_000)
    );
}

#[test]
fn version_3_choices_their_owners_and_their_round_open_whole() {
    let last: LastPlayed = decode(frozen!("game-v3")).unwrap();
    let owners: DeviceOwners = decode(frozen!("heirs-v1")).unwrap();
    let saved: SavedRound = decode(frozen!("round-v1-people")).unwrap();
    assert_eq!(encode(&last), frozen!("game-v3").trim_end());
    assert_eq!(encode(&owners), frozen!("heirs-v1").trim_end());
    assert_eq!(encode(&saved), frozen!("round-v1-people").trim_end());
    assert_eq!(owners.named, PersonId::of_name(&Name::new("PAPA")));
    assert_eq!(
        (saved.round.id, saved.round.people),
        (last.current, last.setup.people())
    );

    let mut state = Match::resume(last.setup, Some(saved.round), 1);
    assert!(!state.round().is_clock_running());
    state.handle(Event::Redo);
    let clock = state.round().clock.as_ref().unwrap();
    assert_eq!(
        Player::BOTH.map(|side| (clock.left(side), clock.allowance(side))),
        [(55_000, 60_000), (289_000, 300_000)]
    );
}

#[test]
fn the_frozen_facts_about_people_and_series_open_whole() {
    let lines = include_str!("../../../../tests/fixtures/people-facts-v1.jsonl").lines();
    let mut journal = Journal::default();
    for line in lines {
        let entry = Entry::read(line).unwrap();
        let fact = entry.fact.clone().unwrap();
        assert_eq!(
            Entry::by(entry.by, fact, entry.at, entry.order).line(),
            line
        );
        journal.merge([entry]);
    }
    // These are read on another device, so only the claim can give Léa the facts that name nobody.
    let people = People::of(
        &journal,
        DeviceOwners {
            first: PersonId(1),
            named: None,
        },
        &[],
    );
    let summary = people.all().iter().map(|person| {
        (
            person.name.as_str(),
            person.games().count(),
            person.entries().count(),
            person.is_hidden,
        )
    });
    assert_eq!(
        Vec::from_iter(summary),
        [
            ("Léa", 3, 5, false),
            ("Papa", 2, 2, false),
            ("Tom", 0, 0, true)
        ]
    );
    let last: LastPlayed = decode(frozen!("game-v3")).unwrap();
    let (series, standing) = last.setup.series.so_far(&journal, &people);
    assert_eq!((series, standing.wins), (last.setup.series, [1, 1]));
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(
        decode::<LastPlayed>(r#"{"version":4,"data":7}"#),
        Err(Unreadable::Newer)
    );
    for text in [
        r#"{"version":2,"data":7}"#,
        r#"{"version":3,"data":7}"#,
        r#"{"version":0,"data":{}}"#,
        "{",
    ] {
        assert_eq!(decode::<LastPlayed>(text), Err(Unreadable::Damaged));
    }
}

#[test]
fn a_game_taken_in_never_replaces_one_that_went_another_way() {
    let saved = |moves| SavedRound {
        at: 0,
        round: Round::between(5, Setup::default().seats(), game(moves)),
    };
    let (mut known, mut journal) = (vec![saved("4455")], Journal::default());
    let longer = saved("445566");
    assert_eq!(saved("44").to_keep_beside(&known, &journal), None);
    assert_eq!(
        longer.clone().to_keep_beside(&known, &journal),
        Some(longer)
    );
    known.extend(saved("4411").to_keep_beside(&known, &journal));
    assert_ne!(known[1].round.id, 5);
    assert_eq!(saved("4411").to_keep_beside(&known, &journal), None);

    journal.merge([old_game(5, ["here:", "computer:easy"], RED_WINS)]);
    assert_eq!(saved("1212").to_keep_beside(&[], &journal), None);
    assert_eq!(saved("4411").to_keep_beside(&[], &journal), known.pop());
}

#[test]
fn everyones_frozen_choices_open_whole() {
    let everyones: EveryonesChoices = decode(frozen!("choices-v1")).unwrap();
    assert_eq!(encode(&everyones), frozen!("choices-v1").trim_end());
    let papa = [PersonId(7002)];
    let own = everyones.of(&papa).unwrap();
    assert_eq!(
        (
            own.opponent,
            own.side,
            own.rules.width(),
            everyones.game_of(&papa)
        ),
        (Level::Perfect.into(), Player::Yellow, 8, Some(7300))
    );
}
