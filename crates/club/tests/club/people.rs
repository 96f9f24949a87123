//! Who is who, and whose each fact is.

use quatre_club::{
    Mode, Name, Opponent, Seat, Setup,
    game::Event,
    journal::{Entry, Fact, Figure, LessonDone, Scoreboard},
    learning::{Climb, Path},
    people::{EMBLEMS, Person, Profile, Rival, Who},
    records::OwnChoices,
};
use quatre_engine::rules::Rules;
use quatre_engine::{Level, Player, course::Topic, ladder::Rung};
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
            tab.sheet(|draft, _| {
                draft.type_name(Place::Alone, Name::new("Léa"));
                draft.is_own_name = Some(Place::Alone);
            });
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

/// Each of these people has won a game against the computer.
fn winners(names: &[&str]) -> Tab {
    let mut tab = Tab::new(against_medium());
    for name in names {
        tab.seat_alone(name);
        tab.win(name);
    }
    tab
}

#[test]
fn the_last_label_can_be_undone_once() {
    let mut tab = winners(&["Léa", "Tom"]);
    assert_eq!(tab.journal.last_change(), None);
    tab.rename("Léa", "Zoé");
    let before = tab.people();
    tab.label("Zoé", |person, id| person.hidden(id, true));
    assert!(tab.person("Zoé").is_hidden && tab.results("Zoé") == [1, 0]);
    tab.undo_label();
    assert_eq!((tab.people(), tab.journal.last_change()), (before, None));
}

#[test]
fn a_rename_or_its_undoing_joins_nobody_and_namesakes_have_different_emblems() {
    let mut tab = winners(&["Léa", "Tom"]);
    for name in ["Léa", "Tom"] {
        tab.label(name, |person, id| person.with_emblem(id, 3));
    }
    let namesakes = |tab: &Tab, name| {
        let shown = |person: &Person| (person.emblem, person.games().count(), person.has_namesake);
        Vec::from_iter(tab.people().named(&Name::new(name)).map(shown))
    };
    tab.rename("Tom", "LÉA");
    assert_eq!(namesakes(&tab, "Léa"), [(3, 1, true), (4, 1, true)]);
    tab.undo_label();
    assert_eq!(namesakes(&tab, "Tom"), [(3, 1, false)]);

    tab.rename("Tom", "Max");
    let rename = tab.journal.last_change().unwrap().fact.clone();
    tab.seat_alone("Tom");
    if let Some(Fact::Label(label)) = rename {
        tab.record(Fact::LabelUndone(label.id));
    }
    assert_eq!(namesakes(&tab, "Tom").len(), 2);
}

#[test]
fn a_merge_is_undone_at_any_time_and_what_was_played_meanwhile_stays_with_the_name_on_the_seat() {
    let mut tab = winners(&["Lili", "Thomas"]);
    tab.merge("Thomas", "Lili");
    assert_eq!((names(&tab), tab.red()), (vec!["Lili".into()], "Lili"));
    tab.win("Lili");
    tab.play("44");
    tab.rename("Lili", "Lily");
    tab.label("Lily", |person, id| person.with_emblem(id, 0));
    tab.undo_merge("Lily");
    assert_eq!(
        ["Lily", "Thomas"].map(|name| tab.results(name)),
        [[2, 0], [1, 0]]
    );
    assert_eq!((tab.red(), tab.board().as_str()), ("Lily", "44"));
}

#[test]
fn a_merge_that_is_undone_at_once_changes_nothing() {
    let mut tab = winners(&["Lili", "Thomas"]);
    tab.play("44");
    let before = (tab.people(), tab.state.clone());
    tab.merge("Thomas", "Lili");
    tab.undo_merge("Lili");
    assert_eq!(
        (tab.people().all(), &tab.state),
        (before.0.all(), &before.1)
    );
}

#[test]
fn a_game_can_be_given_to_someone_else_with_all_that_it_did_to_their_level() {
    let mut tab = winners(&["Lili", "Thomas"]);
    let game = tab.journal.games().last().unwrap().clone();
    let rung = Rung::MEDIUM;
    tab.achieve(Fact::GaveUp {
        game: game.id,
        rung,
    });
    for (name, games) in [("Lili", [2, 0]), ("Thomas", [1, 1])] {
        let (to, id) = ([Some(tab.person(name).id()), None], tab.fresh_id());
        tab.record(Fact::Gift(tab.people().gift(id, &game, to).unwrap()));
        assert_eq!(tab.people().gift(id, &game, to), None);
        let rated = |name| Climb::of(&tab.person(name)).curve.len();
        assert_eq!(["Lili", "Thomas"].map(rated), games);
    }
}

#[test]
fn two_who_sat_in_each_others_seats_can_swap_a_game() {
    let mut tab = Tab::new(between("Léa", "Papa"));
    tab.win("Papa");
    let game = tab.journal.games().last().unwrap().clone();
    let [red, yellow] = game.people;
    tab.record(Fact::Gift(
        tab.people().gift(1, &game, [yellow, red]).unwrap(),
    ));
    let standings = tab.people().standings();
    let standings = standings
        .iter()
        .map(|(who, score)| (who.name.as_str(), score.wins));
    assert_eq!(
        Vec::from_iter(standings),
        [("Léa", [1, 0]), ("Papa", [0, 1])]
    );
    assert_eq!((tab.wins(), tab.people().pairs().len()), ([1, 0], 1));
}

#[test]
fn a_name_typed_for_a_pair_makes_a_new_person_unless_the_owner_says_that_it_is_theirs() {
    for (is_picked, is_own) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut tab = Tab::new(against_medium());
        tab.play(RED_WINS);
        tab.sheet(|draft, tab| {
            draft.setup.mode = Mode::TwoPlayers;
            if is_picked {
                tab.pick(draft, Place::One, "");
            }
            draft.type_name(Place::One, Name::new("Léa"));
            assert!(draft.may_be_own_name(Place::One, &tab.people()));
            draft.is_own_name = is_own.then_some(Place::One);
        });
        assert_eq!((tab.red(), tab.results("Léa")), ("Léa", [is_own.into(), 0]));
        assert_eq!(names(&tab).len(), if is_own { 1 } else { 2 });
    }
}

#[test]
fn a_name_typed_against_the_computer_takes_a_history_only_if_its_owner_says_so() {
    for (has_played, is_own, people) in [(false, false, 1), (true, false, 2), (true, true, 1)] {
        let mut tab = Tab::new(against_medium());
        if has_played {
            tab.play(RED_WINS);
        }
        tab.sheet(|draft, _| {
            draft.type_name(Place::Alone, Name::new("Léa"));
            draft.is_own_name = is_own.then_some(Place::Alone);
        });
        assert_eq!(tab.results("Léa"), [is_own.into(), 0]);
        assert_eq!(names(&tab).len(), people);
    }
}

#[test]
fn the_opponent_the_board_and_the_colour_are_each_persons_own() {
    let mut tab = Tab::new(Setup::default());
    tab.seat_alone("Papa");
    tab.send(Event::Level(Rung::HARD));
    tab.sheet(|draft, _| {
        (draft.setup.opponent, draft.setup.matched) = (Level::Perfect.into(), false);
        (draft.setup.side, draft.setup.rules) = (Player::Yellow, "8x7".parse().unwrap());
    });
    let papas = tab.state.setup().own_choices();
    tab.play("44");
    tab.seat_alone("Lili");
    assert_eq!(tab.state.setup().own_choices(), OwnChoices::default());

    // Neither does finishing his game hand her his choices, nor does a game for two take his board.
    tab.send(Event::Open(tab.kept[0].clone()));
    tab.new_game();
    assert_eq!(
        tab.round().seats.against(),
        Some((Opponent::Rung(Rung::FIRST), Player::Red))
    );
    tab.seat_alone("Papa");
    tab.seat("Lili", "Papa");
    tab.sheet(|draft, _| draft.setup.rules = Rules::CLASSIC);
    tab.sheet(|draft, tab| draft.set_mode(Mode::Computer, &tab.people()));
    assert_eq!(tab.state.setup().own_choices(), papas);
}

#[test]
fn a_choice_made_in_the_sheet_outlasts_picking_a_person() {
    let mut tab = winners(&["Lili", "Papa"]);
    tab.sheet(|draft, tab| {
        draft.setup.side = Player::Yellow;
        tab.pick(draft, Place::Alone, "Lili");
    });
    assert_eq!(
        tab.round().seats[Player::Yellow],
        Seat::Here(Name::new("Lili"))
    );
}

#[test]
fn a_visit_to_another_board_leaves_every_opponent_as_it_was() {
    for opponent in Opponent::all() {
        let mut tab = Tab::new(Setup {
            opponent,
            ..against_medium()
        });
        tab.sheet(|draft, _| draft.setup.rules = "8x7".parse().unwrap());
        tab.play("44");
        tab.reload();
        tab.new_game();
        tab.sheet(|draft, _| draft.setup.rules = Rules::CLASSIC);
        assert_eq!(tab.round().seats.against(), Some((opponent, Player::Red)));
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
fn a_typed_name_is_a_new_person_even_if_someone_has_it() {
    let mut tab = Tab::new(between("Léa", "Tom"));
    tab.win("Tom");
    tab.sheet(|draft, tab| {
        let pick = Pick::New(Name::new("tom"));
        draft.pick(Place::One, pick, &tab.journal, &tab.people());
    });
    tab.play(RED_WINS);
    let people = tab.people();
    let games = people
        .named(&Name::new("Tom"))
        .map(|tom| tom.games().count());
    assert_eq!((Vec::from_iter(games), tab.wins()), (vec![2, 1], [1, 0]));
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
            Scoreboard::of(&tab.journal, &tab.person(name), Rules::CLASSIC)
                .fastest(Opponent::Rung(Rung::FIRST))
        })
    };
    assert_eq!(
        (fastest(&tab), scores(&tab.journal)),
        ([Some(4), Some(5)], [2, 0, 0])
    );
    for (name, is_lea) in [("Léa", true), ("Tom", false)] {
        assert_eq!(has_puzzle(&tab, name, 1), is_lea);
        assert_eq!(tab.person(name).puzzle_progress().streak(20_000, 0), 1);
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
        (tab.results("Papa"), Path::of(&tab.person("Papa")).lessons()),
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
    tab.undo_label();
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
    let mut tab = Tab::new(between("Léa", "Tom"));
    let draft = tab.draft();
    tab.merge("Léa", "Tom");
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
            [&format!("here:RIVAL {rival}"), "here:Léa"],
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
    let lea = people.named(&Name::new("Léa")).next().unwrap();
    assert_eq!(lea.games().last().unwrap().1, Player::Yellow);
    let found = people
        .pairs_of(lea)
        .into_iter()
        .map(|pair| match pair.rival {
            Rival::Here(Profile { name, .. })
            | Rival::Elsewhere(quatre_club::people::Friend { name, .. }) => {
                (name.key(), pair.standing.wins)
            }
        });
    let latest_first = [0, 1]
        .into_iter()
        .flat_map(|parity| (0..RIVALS).rev().filter(move |rival| rival % 2 == parity));
    assert!(
        found
            .eq(latest_first
                .map(|rival| (format!("rival {rival}"), [1, u32::from(rival % 2 == 0)])))
    );
}
