//! The rating, the mistakes and the next step, as they derive from a journal.

use quatre_club::{
    GameId, Name, Opponent, Seat, Seats, Setup,
    game::{Event, Match, Round},
    journal::{Entry, Examined, Fact, Flaw, Journal, LessonDone, Played, Revision},
    learning::{Climb, Counted, NextStep, Notebook, games_to_examine},
    people::Person,
};
use quatre_engine::{Column, Game, Player, coach::Slip, course::Topic, ladder::Rung, puzzles::Day};

use crate::tab::{RED_WINS, first_person, people_of, record};

/// Red plays column 1 rather than close Yellow's open two.
const RED_LOSES: &str = "14151376";
const DAY: Day = 20_000;

fn play(
    journal: &mut Journal,
    who: &str,
    opponent: Opponent,
    moves: &str,
    assisted: bool,
) -> GameId {
    let id = journal.entries().count() as GameId;
    let seats = Seats::new(
        Player::Red,
        Seat::Here(Name::new(who)),
        Seat::Computer(opponent),
    );
    let mut round = Round::between(id, seats, moves.parse().unwrap());
    round.assisted = assisted;
    record(journal, Fact::Game(Played::of(&round).unwrap()));
    id
}

fn lose(journal: &mut Journal, ply: usize, slip: Slip) {
    let game = play(journal, "", Opponent::Rung(Rung::FIRST), RED_LOSES, false);
    let flaws = vec![Flaw {
        ply,
        good: vec![Column::ALL[2]],
        slip,
    }];
    record(
        journal,
        Fact::Examined(Examined {
            game,
            side: Player::Red,
            flaws,
            opening_error: Some(0),
        }),
    );
}

fn revise(journal: &mut Journal, game: &Game, day: Day, right: bool) {
    let (who, key) = (Name::default(), game.position().symmetric_key());
    record(
        journal,
        Fact::Revision(Revision {
            who,
            key,
            day,
            right,
        }),
    );
}

fn person(journal: &Journal, name: &str) -> Person {
    people_of(journal)
        .named(&Name::new(name))
        .next()
        .cloned()
        .unwrap_or_default()
}

fn notebook(journal: &Journal, day: Day) -> Notebook {
    Notebook::of(journal, &first_person(journal), day)
}

#[test]
fn an_opponent_is_told_only_of_its_own_losses_to_this_person() {
    let [medium, hard] = [Rung::MEDIUM, Rung::HARD].map(Opponent::Rung);
    let mut journal = Journal::default();
    play(&mut journal, "Léa", hard, "1212121", false);
    play(&mut journal, "Léa", hard, RED_LOSES, false);
    play(&mut journal, "Léa", medium, "2323232", false);
    play(&mut journal, "Tom", hard, "3434343", false);
    play(&mut journal, "Léa", hard, "4545454", true);
    let lea = person(&journal, "Léa");
    let wins: Vec<_> = lea.wins_over(hard).map(|won| won.to_string()).collect();
    assert_eq!(wins, ["1212121", "4545454"]);
}

#[test]
fn each_name_has_its_own_climb_and_stars_come_from_unassisted_wins() {
    let mut journal = Journal::default();
    play(
        &mut journal,
        "Léa",
        Opponent::Rung(Rung::EASY),
        RED_WINS,
        false,
    );
    play(
        &mut journal,
        "Léa",
        Opponent::Rung(Rung::HARD),
        RED_WINS,
        true,
    );
    play(&mut journal, "Léa", Opponent::Apprentice, RED_WINS, false);
    play(
        &mut journal,
        "",
        Opponent::Rung(Rung::FIRST),
        RED_LOSES,
        false,
    );
    let [lea, nameless, tom] = ["LÉA", "", "Tom"].map(|who| Climb::of(&person(&journal, who)));
    assert_eq!(
        (lea.curve.len(), lea.next_rung()),
        (2, Rung::EASY.above().unwrap())
    );
    assert!(lea.has_beaten(Rung::EASY) && !lea.has_beaten(Rung::HARD));
    assert!(
        nameless.rating.points() < tom.rating.points() && tom.rating.points() < lea.rating.points()
    );
    assert_eq!(tom, Climb::default());
}

fn against(rung: Rung, id: GameId, moves: &str) -> Round {
    let seats = Seats::new(
        Player::Red,
        Seat::Here(Name::default()),
        Seat::Computer(Opponent::Rung(rung)),
    );
    Round::between(id, seats, moves.parse().unwrap())
}

fn record_own(journal: &mut Journal, fact: Fact) {
    let by = Some(first_person(journal).id());
    journal.merge([Entry::by(by, fact, 1000, journal.next_order())]);
}

fn climb(journal: &Journal) -> Climb {
    Climb::of(&first_person(journal))
}

#[test]
fn a_child_who_wins_with_undo_climbs_slowly_and_earns_no_star() {
    let [unaided, helped] = [false, true].map(|assisted| {
        let mut journal = Journal::default();
        play(
            &mut journal,
            "",
            Opponent::Rung(Rung::FIRST),
            RED_WINS,
            assisted,
        );
        climb(&journal)
    });
    let [whole, third] =
        [&unaided, &helped].map(|climb| climb.rating.points() - Rung::FIRST.rating());
    assert!(whole.abs_diff(3 * third) <= 2, "{whole} and {third}");
    assert!(helped.rating.opponent() > Rung::FIRST && !helped.has_beaten(Rung::FIRST));
    assert!(unaided.last.unwrap().is_first_win);
}

#[test]
fn a_loss_undone_and_then_won_counts_once_as_a_win_with_help() {
    let mut journal = Journal::default();
    let [lost, won] =
        [RED_LOSES, RED_WINS].map(|moves| Played::of(&against(Rung::FIRST, 7, moves)).unwrap());
    assert_eq!(lost.recovery_from(&won), None);
    record(&mut journal, Fact::Game(lost.clone()));
    for _ in 0..2 {
        record_own(&mut journal, won.recovery_from(&lost).unwrap());
    }
    let climb = climb(&journal);
    assert_eq!(
        (climb.curve.len(), climb.last.unwrap().counted),
        (1, Counted::Recovered)
    );
    assert!(climb.rating.points() > Rung::FIRST.rating());
}

#[test]
fn a_game_left_while_behind_is_lost_until_it_is_finished() {
    for fine in ["", "44", "4141", "41415152"] {
        assert_eq!(against(Rung::EASY, 9, fine).giving_up(), None, "{fine}");
    }
    let mut journal = Journal::default();
    play(
        &mut journal,
        "",
        Opponent::Rung(Rung::EASY),
        RED_WINS,
        false,
    );
    let before = climb(&journal).rating.points();
    record_own(
        &mut journal,
        against(Rung::EASY, 9, "141573").giving_up().unwrap(),
    );
    assert!(climb(&journal).rating.points() < before);

    record(
        &mut journal,
        Fact::Game(Played::of(&against(Rung::EASY, 9, RED_WINS)).unwrap()),
    );
    let finished = climb(&journal);
    assert!(finished.curve.len() == 2 && finished.rating.points() > before);
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_mirrored_every_other_time() {
    let mut journal = Journal::default();
    lose(&mut journal, 4, Slip::OpenTwo);
    let mut asked = Vec::new();
    for day in DAY..DAY + 60 {
        if let Some(mistake) = notebook(&journal, day).due.pop() {
            asked.push((day - DAY, mistake.game.to_string()));
            revise(&mut journal, &mistake.game, day, asked.len() != 3);
            // A second go on the same day changes nothing.
            revise(&mut journal, &mistake.game, day, true);
        }
    }
    assert_eq!(
        asked.iter().map(|asked| asked.0).collect::<Vec<_>>(),
        [0, 1, 4, 5, 6, 9, 16]
    );
    assert_eq!(asked[..2], [(0, "1415".into()), (1, "7473".into())]);
    assert_eq!(notebook(&journal, DAY + 60).waiting, 0);
}

#[test]
fn a_revision_dated_far_ahead_does_not_bury_its_mistake() {
    let mut journal = Journal::default();
    lose(&mut journal, 4, Slip::OpenTwo);
    revise(&mut journal, &"1415".parse().unwrap(), DAY + 3650, true);
    assert_eq!(notebook(&journal, DAY).due.len(), 1);
}

#[test]
fn a_day_asks_at_most_five_mistakes_and_each_position_once() {
    let mut journal = Journal::default();
    for ply in [0, 1, 2, 3, 4, 4, 5, 6, 99] {
        lose(
            &mut journal,
            ply,
            if ply < 3 {
                Slip::Unblocked
            } else {
                Slip::OpenTwo
            },
        );
    }
    let before = notebook(&journal, DAY);
    assert_eq!(
        (before.due.len(), before.waiting, before.weakness),
        (5, 2, Some(Topic::OpenTwo))
    );
    for mistake in before.due {
        revise(&mut journal, &mistake.game, DAY, true);
    }
    assert_eq!(notebook(&journal, DAY).due, []);
    assert_eq!(
        Notebook::of(&journal, &person(&journal, "Tom"), DAY),
        Notebook::default()
    );
}

#[test]
fn a_game_between_two_people_feeds_the_mistakes_of_each() {
    let mut journal = Journal::default();
    let [lea, tom] = ["Léa", "Tom"].map(|name| Seat::Here(Name::new(name)));
    let round = Round::between(
        1,
        Seats::new(Player::Red, lea, tom),
        RED_LOSES.parse().unwrap(),
    );
    record(&mut journal, Fact::Game(Played::of(&round).unwrap()));
    for (name, side, ply) in [("Léa", Player::Red, 4), ("Tom", Player::Yellow, 3)] {
        let person = person(&journal, name);
        assert_eq!(games_to_examine(&journal, &person)[0].1, side);
        let flaws = vec![Flaw {
            ply,
            good: vec![Column::CENTRE],
            slip: Slip::OpenTwo,
        }];
        record(
            &mut journal,
            Fact::Examined(Examined {
                game: 1,
                side,
                flaws,
                opening_error: None,
            }),
        );
        let due = Notebook::of(&journal, &person, DAY).due;
        assert_eq!(
            Vec::from_iter(due.iter().map(|mistake| mistake.game.ply())),
            [ply]
        );
    }
}

#[test]
fn an_opening_is_asked_until_it_is_put_right() {
    let mut journal = Journal::default();
    lose(&mut journal, 4, Slip::OpenTwo);
    revise(&mut journal, &Game::new(), DAY, false);
    assert_eq!(notebook(&journal, DAY + 1).openings, [Game::new()]);
    revise(&mut journal, &Game::new(), DAY + 1, true);
    assert_eq!(notebook(&journal, DAY + 2).openings, []);
}

#[test]
fn the_next_step_goes_from_mistakes_to_their_lesson_the_daily_puzzle_and_the_ladder() {
    let (mut journal, who) = (Journal::default(), Name::default());
    let next = |journal: &Journal, day, is_daily_open| {
        NextStep::of(journal, &first_person(journal), day, is_daily_open)
    };
    assert_eq!(
        next(&journal, DAY, true),
        NextStep::Lesson(Topic::RedOpening)
    );
    lose(&mut journal, 4, Slip::OpenTwo);
    assert!(games_to_examine(&journal, &first_person(&journal)).is_empty());
    assert_eq!(next(&journal, DAY, true), NextStep::Mistakes(1));
    revise(&mut journal, &"1415".parse().unwrap(), DAY, true);
    assert_eq!(next(&journal, DAY, true), NextStep::Lesson(Topic::OpenTwo));
    record(
        &mut journal,
        Fact::Lesson(LessonDone {
            who,
            topic: Topic::OpenTwo,
            day: DAY,
        }),
    );
    assert_eq!(next(&journal, DAY, true), NextStep::Daily);
    assert_eq!(next(&journal, DAY, false), NextStep::Rung(Rung::FIRST));
}

#[test]
fn a_beginner_is_not_sent_far_ahead_by_a_deep_mistake() {
    for slip in [
        Slip::Plan,
        Slip::Zugzwang,
        Slip::OwnRowThreat,
        Slip::ForcedSequence,
    ] {
        let mut journal = Journal::default();
        lose(&mut journal, 4, slip);
        revise(&mut journal, &"1415".parse().unwrap(), DAY, true);
        let next = |journal: &Journal| NextStep::of(journal, &first_person(journal), DAY, true);
        assert_eq!(notebook(&journal, DAY).weakness, None);
        assert_eq!(next(&journal), NextStep::Lesson(Topic::RedOpening));

        let cure = Topic::mending(slip);
        for &topic in &Topic::ALL[..cure.number() - 3] {
            let (who, day) = (Name::default(), DAY - 1);
            record(&mut journal, Fact::Lesson(LessonDone { who, topic, day }));
        }
        assert_eq!(next(&journal), NextStep::Lesson(cure));
    }
}

#[test]
fn a_run_of_wins_over_the_chick_skips_no_lesson() {
    let mut journal = Journal::default();
    for _ in 0..10 {
        play(
            &mut journal,
            "",
            Opponent::Rung(Rung::FIRST),
            RED_WINS,
            false,
        );
    }
    let next = NextStep::of(&journal, &first_person(&journal), DAY, true);
    assert_eq!(next, NextStep::Lesson(Topic::RedOpening));
}

#[test]
fn a_strong_player_is_not_sent_to_the_first_lesson() {
    let mut journal = Journal::default();
    for _ in 0..3 {
        play(
            &mut journal,
            "",
            Opponent::Rung(Rung::HARD),
            RED_WINS,
            false,
        );
    }
    assert_eq!(
        NextStep::of(&journal, &first_person(&journal), DAY, true),
        NextStep::Lesson(Topic::Rows)
    );
}

#[test]
fn the_frozen_facts_still_read() {
    let lines = include_str!("../../../../tests/fixtures/learning-facts-v1.jsonl").lines();
    let entries: Vec<_> = lines.map(|line| Entry::read(line).unwrap()).collect();
    assert_eq!(entries.len(), 4);
    for entry in entries {
        assert_eq!(entry.fact.map(|fact| fact.id()), Some(entry.id));
    }
    let lines = include_str!("../../../../tests/fixtures/level-facts-v1.jsonl").lines();
    let facts: Vec<_> = lines
        .map(|line| Entry::read(line).unwrap().fact.unwrap())
        .collect();
    assert_eq!(
        facts,
        [
            Fact::GaveUp {
                game: 41,
                rung: Rung::EASY
            },
            Fact::Recovered(42)
        ]
    );
}

#[test]
fn at_my_level_changes_the_opponent_only_between_games() {
    let opponent = |state: &Match| state.round().seats.against().unwrap().0;
    let mut state = Match::resume(Setup::default(), None, 1);
    assert_eq!(opponent(&state), Opponent::Rung(Rung::FIRST));
    state.handle(Event::Level(Rung::EASY));
    state.handle(Event::Play(Column::CENTRE.into()));
    state.handle(Event::Level(Rung::MEDIUM));
    assert_eq!(
        (opponent(&state), state.round().game().ply()),
        (Opponent::Rung(Rung::EASY), 1)
    );
    state.handle(Event::NewGame);
    assert_eq!(opponent(&state), Opponent::Rung(Rung::MEDIUM));

    state.handle(Event::Challenge(Rung::HARD));
    let saved = serde_json::to_string(state.round()).unwrap();
    state = Match::resume(
        state.setup().clone(),
        serde_json::from_str(&saved).ok(),
        100,
    );
    state.handle(Event::Level(Rung::EASY));
    assert_eq!(
        (opponent(&state), state.setup().matched),
        (Opponent::Rung(Rung::HARD), true)
    );

    for (matched, expected) in [(false, Rung::HARD), (true, Rung::EASY)] {
        state.handle(Event::Configure(Setup {
            matched,
            ..state.setup().clone()
        }));
        assert_eq!(
            (opponent(&state), state.next_opponent()),
            (Opponent::Rung(expected), Opponent::Rung(expected))
        );
    }
}
