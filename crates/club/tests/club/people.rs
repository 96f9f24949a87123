//! Who is who, and whose each fact is.

use quatre_club::{
    Mode, Name, Seat, Setup,
    game::Event,
    journal::{Entry, Fact, Figure, LessonDone, Scoreboard},
    learning::lessons_done,
    people::{EMBLEMS, Who},
};
use quatre_engine::{Level, Player, course::Topic};
use quatre_page::draft::{Pick, Place, SamePersonTwice};

use crate::tab::*;

fn names(tab: &Tab) -> Vec<String> {
    let people = tab.people();
    let mut names: Vec<_> = people
        .all()
        .iter()
        .map(|person| person.name.as_str().to_owned())
        .collect();
    names.sort();
    names
}

fn has_puzzle(tab: &Tab, name: &str, key: u64) -> bool {
    tab.person(name).has(&Fact::Puzzle(key))
}

/// A device whose earlier release had `name` in the player's field, and one puzzle solved.
fn upgraded_as(name: &str) -> Tab {
    let mut tab = Tab::new(Setup {
        player: Who::named(Name::new(name)).unwrap(),
        ..against_medium()
    });
    tab.record(Fact::Puzzle(1));
    tab
}

#[test]
fn the_first_person_keeps_everything_on_taking_a_name() {
    for in_sheet in [true, false] {
        let mut tab = Tab::new(against_medium());
        tab.take_in([old_game(500, ["here:", "computer:easy"], YELLOW_WINS)]);
        tab.record(Fact::Puzzle(1));
        tab.achieve(Fact::Daily(20_000));
        tab.play(RED_WINS);
        tab.new_game();
        tab.play("44");
        let before = tab.person("");
        if in_sheet {
            tab.sheet(|draft, _| draft.type_name(Place::Alone, Name::new("Léa")));
        } else {
            tab.rename("", "Léa");
        }
        let after = tab.person("Léa");
        assert!(after.entries().eq(before.entries()) && after.entries().count() == 4);
        assert_eq!(names(&tab), ["Léa"]);
        assert_eq!((tab.board().as_str(), tab.red()), ("44", "Léa"));
    }
}

#[test]
fn names_are_equal_whatever_their_case_form_or_invisible_characters() {
    for (name, twin) in [
        ("Léa", "LÉA"),
        ("Léa", "Le\u{301}a"),
        ("Léa", "Le\u{200d}\u{301}a\u{feff}"),
        ("Léa", "\u{202e}Lé\u{ad}a"),
        ("Tom", "Ｔｏｍ"),
        ("Strauß", "STRAUSS"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("Anne Marie", " anne\u{a0}\u{200b} marie"),
    ] {
        let mut tab = Tab::new(against_medium());
        for (id, name) in [(1, name), (2, twin), (3, "Lea")] {
            tab.take_in([old_game(
                id,
                [&format!("here:{name}"), "computer:easy"],
                RED_WINS,
            )]);
        }
        assert_eq!(
            [twin, "Lea"].map(|name| tab.results(name)),
            [[2, 0], [1, 0]],
            "{twin}"
        );
        let applied = tab.sheet(|draft, tab| {
            draft.pick(
                Place::Alone,
                Pick::New(Name::new(twin)),
                &tab.journal,
                &tab.people(),
            );
        });
        assert_eq!((applied.facts, tab.red()), (vec![], name));
    }
    assert!(Name::new("\u{200b} \u{3164}").is_empty());
}

#[test]
fn a_right_to_left_name_is_isolated_in_a_sentence_and_stored_bare() {
    for name in ["שרה", "ليلى", "Tom\u{200f}"] {
        assert_eq!(
            format!("{} 2–1", Name::new(name)),
            format!("\u{2068}{name}\u{2069} 2–1")
        );
        assert_eq!(
            String::from(Seat::Here(Name::new(name))),
            format!("here:{name}")
        );
    }
    assert_eq!(Name::new("\u{2069}\u{202e}Léa").to_string(), "Léa");
}

#[test]
fn renaming_merging_and_hiding_are_undone_in_turn() {
    let mut tab = Tab::new(against_medium());
    for name in ["Léa", "Lae", "Tom"] {
        tab.seat_alone(name);
        tab.win(name);
    }
    assert_eq!(tab.journal.last_change(), None);
    let mut stages = vec![tab.people()];
    tab.merge("Lae", "Léa");
    assert_eq!(
        (names(&tab), tab.results("Léa")),
        (vec!["Léa".into(), "Tom".into()], [2, 0])
    );
    stages.push(tab.people());
    tab.rename("Léa", "Zoé");
    assert_eq!(tab.results("Zoé"), [2, 0]);
    stages.push(tab.people());
    tab.label("Zoé", |person, id| person.hidden(id, true));
    assert!(tab.person("Zoé").is_hidden && tab.results("Zoé") == [2, 0]);
    for stage in stages.into_iter().rev() {
        tab.undo_change();
        assert_eq!(tab.people(), stage);
    }
}

#[test]
fn a_merge_with_the_unnamed_person_keeps_the_name_and_a_game_between_the_two_counts_once() {
    for (one, other) in [("", "Léa"), ("Léa", "")] {
        let mut tab = Tab::new(against_medium());
        tab.seat("", "Léa");
        tab.win("Léa");
        tab.merge(one, other);
        let lea = tab.person("Léa");
        assert_eq!(names(&tab), ["Léa"]);
        assert_eq!(
            (lea.games().count(), tab.people().pairs_of(&lea)),
            (1, vec![])
        );
    }
}

#[test]
fn typing_a_hidden_persons_name_brings_them_back() {
    let mut tab = Tab::new(between("Léa", "Tom"));
    tab.win("Tom");
    tab.label("Tom", |person, id| person.hidden(id, true));
    tab.sheet(|draft, tab| {
        draft.pick(
            Place::Two,
            Pick::New(Name::new("tom")),
            &tab.journal,
            &tab.people(),
        );
    });
    assert_eq!((tab.person("Tom").is_hidden, tab.wins()), (false, [0, 1]));
}

#[test]
fn a_name_that_was_given_up_passes_on_nothing() {
    let mut tab = Tab::new(against_medium());
    tab.take_in([old_game(500, ["here:Léa", "computer:easy"], RED_WINS)]);
    tab.rename("Léa", "Zoé");
    tab.seat_alone("Léa");
    tab.play(YELLOW_WINS);
    assert_eq!(
        ["Zoé", "Léa"].map(|name| tab.results(name)),
        [[1, 0], [0, 1]]
    );
}

#[test]
fn progress_and_records_are_each_persons_and_scores_are_the_devices() {
    let mut tab = Tab::new(against_medium());
    for (name, moves, key) in [("Léa", RED_WINS, 1), ("Tom", "771212121", 2)] {
        tab.seat_alone(name);
        tab.play(moves);
        tab.achieve(Fact::Puzzle(key));
        tab.achieve(Fact::Daily(20_000));
    }
    let fastest = |tab: &Tab| {
        ["Léa", "Tom"].map(|name| {
            Scoreboard::of(
                &tab.journal,
                &tab.person(name),
                quatre_rules::Rules::CLASSIC,
            )
            .fastest(Level::Medium.into())
        })
    };
    assert_eq!(
        (fastest(&tab), scores(&tab.journal)),
        ([Some(4), Some(5)], [2, 0, 0])
    );
    for (name, is_lea) in [("Léa", true), ("Tom", false)] {
        assert_eq!(has_puzzle(&tab, name, 1), is_lea);
        assert_eq!(tab.person(name).puzzle_progress().streak(20_000), 1);
    }
    let reset = tab.journal.reset(Figure::Records, &tab.person("Léa"), 1);
    tab.record(Fact::Reset(reset.unwrap()));
    assert_eq!(fastest(&tab), [None, Some(5)]);
}

#[test]
fn stored_names_become_people_and_the_devices_facts_go_to_its_first_person() {
    let mut tab = upgraded_as("Léa");
    tab.take_in([old_game(500, ["here:léa", "here:Papa"], RED_WINS)]);
    tab.record(Fact::Lesson(LessonDone {
        who: Name::new("PAPA"),
        topic: Topic::Four,
        day: 1,
    }));
    assert_eq!(names(&tab), ["Léa", "Papa"]);
    assert_eq!(
        (tab.results("Papa"), lessons_done(&tab.person("Papa")).len()),
        ([0, 1], 1)
    );
    assert!(has_puzzle(&tab, "Léa", 1), "nobody played without a name");

    tab.take_in([old_game(400, ["here:", "computer:easy"], RED_WINS)]);
    assert!(has_puzzle(&tab, "", 1) && !has_puzzle(&tab, "Léa", 1));
}

#[test]
fn a_stored_name_with_no_game_outlasts_its_seat_and_an_undone_rename() {
    let mut tab = upgraded_as("Léa");
    tab.rename("Léa", "Zoé");
    tab.undo_change();
    tab.seat_alone("Tom");
    assert!(has_puzzle(&tab, "Léa", 1));
}

#[test]
fn resuming_another_persons_game_leaves_the_device_to_its_person() {
    let mut tab = Tab::new(against_medium());
    tab.seat_alone("Tom");
    tab.play("1212");
    tab.seat_alone("Léa");
    tab.send(Event::Open(tab.kept[0].clone()));
    tab.play("121");
    assert_eq!(
        ["Tom", "Léa"].map(|name| tab.results(name)),
        [[1, 0], [0, 0]]
    );
    tab.new_game();
    assert_eq!(tab.red(), "Léa");
}

#[test]
fn one_person_cannot_take_both_places() {
    let tab = Tab::new(in_mode(Mode::TwoPlayers));
    let mut draft = tab.draft();
    draft.type_name(Place::One, Name::new("Léa"));
    draft.type_name(Place::Two, Name::new("LÉA"));
    assert_eq!(
        draft.apply(&tab.journal, &tab.people(), 9),
        Err(SamePersonTwice)
    );
}

#[test]
fn newcomers_get_emblems_of_their_own_while_there_are_some() {
    let mut tab = Tab::new(against_medium());
    for number in 1..EMBLEMS {
        let label = tab
            .people()
            .newcomer(tab.fresh_id(), Name::new(&format!("Pupil {number}")));
        tab.record(Fact::Label(label));
    }
    let mut emblems: Vec<_> = tab
        .people()
        .all()
        .iter()
        .map(|person| person.emblem)
        .collect();
    emblems.sort_unstable();
    assert_eq!(emblems, Vec::from_iter(0..EMBLEMS));
}

#[test]
fn the_records_against_ten_thousand_rivals_are_each_right() {
    const RIVALS: u64 = 10_000;
    let win = |rival| {
        old_game(
            rival,
            ["here:Léa", &format!("here:Rival {rival}")],
            RED_WINS,
        )
    };
    let loss = |rival| {
        old_game(
            RIVALS + rival,
            [&format!("elsewhere:RIVAL {rival}"), "here:Léa"],
            RED_WINS,
        )
    };
    let games: Vec<Entry> = (0..RIVALS)
        .map(win)
        .chain((0..RIVALS).step_by(2).map(loss))
        .collect();
    let mut tab = Tab::new(against_medium());
    tab.journal.merge(games);
    let people = tab.people();
    let lea = people.named(&Name::new("Léa")).unwrap();
    assert_eq!(lea.games().last().unwrap().1, Player::Yellow);
    let found = people
        .pairs_of(lea)
        .into_iter()
        .map(|pair| (pair.rival.key(), pair.standing.wins));
    let latest_first = [0, 1]
        .into_iter()
        .flat_map(|parity| (0..RIVALS).rev().filter(move |rival| rival % 2 == parity));
    assert!(
        found
            .eq(latest_first
                .map(|rival| (format!("rival {rival}"), [1, u32::from(rival % 2 == 0)])))
    );
}
