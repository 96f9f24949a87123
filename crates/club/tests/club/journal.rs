use quatre_club::{
    game::Event,
    journal::{Entry, Fact, Figure, Form, Journal, periods},
    people::{DeviceOwners, PersonId},
};
use quatre_engine::{Level, Player};

use crate::tab::*;

fn after_games(first_id: u64, games: &[&str]) -> Journal {
    let owners = DeviceOwners {
        first: PersonId(1),
        named: None,
    };
    let mut tab = Tab::of_device(against_medium(), first_id, owners);
    for moves in games {
        tab.play(moves);
        tab.send(Event::NewGame);
    }
    tab.journal
}

fn reset(journal: &mut Journal, figure: Figure, id: u64) {
    let reset = journal.reset(figure, &first_person(journal), id).unwrap();
    record(journal, Fact::Reset(reset));
}

#[test]
fn a_reset_takes_only_what_it_saw_and_its_undo_gives_that_back() {
    let mut journal = after_games(1, &[RED_WINS, DRAW]);
    reset(&mut journal, Figure::Scores, 1);
    assert_eq!(
        (
            scores(&journal),
            journal.reset(Figure::Scores, &first_person(&journal), 2)
        ),
        ([0; 3], None)
    );
    journal.merge(after_games(100, &[YELLOW_WINS]).entries().cloned());
    assert_eq!(scores(&journal), [0, 1, 0]);
    reset(&mut journal, Figure::Scores, 2);
    record(&mut journal, Fact::ResetUndone(1));
    assert_eq!((scores(&journal), journal.games().count()), ([1, 0, 1], 3));
}

#[test]
fn scores_and_records_are_reset_apart() {
    let fastest = |journal: &Journal| scoreboard(journal).fastest(Level::Medium.into());
    let mut journal = after_games(1, &["771212121", RED_WINS]);
    reset(&mut journal, Figure::Scores, 1);
    assert_eq!(fastest(&journal), Some(4));
    reset(&mut journal, Figure::Records, 2);
    journal.merge(after_games(100, &["771212121"]).entries().cloned());
    assert_eq!((fastest(&journal), scores(&journal)), (Some(5), [1, 0, 0]));
}

#[test]
fn a_fact_comes_after_all_that_its_device_knew_whatever_the_clock_says() {
    let mut journal = Journal::default();
    for (day, now) in [(1, 5000), (2, 10), (3, 10)] {
        journal.merge(entry_for(&journal, None, Fact::Daily(day), now));
    }
    let order: Vec<_> = journal
        .entries()
        .map(|entry| (entry.id.as_str(), entry.at))
        .collect();
    assert_eq!(order, [("daily:1", 5000), ("daily:2", 10), ("daily:3", 10)]);
    assert_eq!(first_person(&journal).puzzle_progress().streak(3, 0), 3);
}

#[test]
fn two_endings_of_one_game_merge_to_the_same_one_in_either_order() {
    let [won, lost] = [RED_WINS, YELLOW_WINS].map(|moves| after_games(1, &[moves]));
    let (mut one, mut other) = (won.clone(), lost.clone());
    one.merge(lost.entries().cloned());
    other.merge(won.entries().cloned());
    assert_eq!((&one, one.games().count()), (&other, 1));
}

#[test]
fn what_a_later_release_wrote_is_kept_to_the_letter() {
    let known = after_games(1, &[RED_WINS]);
    let known = known.entries().last().unwrap().line();
    let lines = [
        known
            .replace("computer:medium", "computer:oracle")
            .replace("\"began\"", "\"mood\":1.50,\"began\""),
        r#"{"id":"badge:7","at":2000,"order":2000,"fact":{"badge":[7]}}"#.to_owned(),
    ];
    let mut journal = Journal::default();
    journal.merge(lines.iter().map(|line| Entry::read(line).unwrap()));
    assert_eq!(
        journal.entries().map(Entry::line).collect::<Vec<_>>(),
        lines
    );
    assert_eq!(
        (scores(&journal), scoreboard(&journal).records),
        ([1, 0, 0], vec![])
    );
}

#[test]
fn periods_follow_one_opponent_from_the_players_side() {
    let mut tab = Tab::new(against_medium());
    for (level, side, games) in [
        (Level::Hard, Player::Yellow, 21),
        (Level::Easy, Player::Red, 1),
        (Level::Hard, Player::Red, 3),
    ] {
        tab.configure(|setup| (setup.opponent, setup.side) = (level.into(), side));
        for _ in 0..games {
            tab.play(RED_WINS);
            tab.send(Event::NewGame);
        }
    }
    let shares: Vec<_> = periods(&tab.person(""), Level::Hard.into())
        .into_iter()
        .map(Form::percent)
        .collect();
    assert_eq!(shares, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 50, 100]);
    assert_eq!(periods(&tab.person(""), Level::Medium.into()), []);
}
