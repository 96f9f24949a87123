//! The rating, the queue and the path, as they derive from a journal.

use quatre_club::{
    GameId, Name, Opponent, Seat, Seats, Setup,
    game::{Event, Match, Round},
    journal::{Entry, Examined, Fact, Flaw, Journal, LessonDone, Played, Revision, Run, Stop},
    learning::{
        Climb, Counted, Path, PathStep, Queue, Weakness, games_to_examine, is_worth_asking,
    },
    people::Person,
};
use quatre_engine::{
    Column, Game, Player,
    coach::{Known, Slip, critique, hint},
    course::{Start, Topic},
    ladder::Rung,
    puzzles::Day,
    solver::{Book, Solver},
};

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
            vetted: true,
            opening_error: None,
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

fn queue(journal: &Journal, day: Day) -> Queue {
    Queue::of(journal, &first_person(journal), day)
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
fn a_rung_remembers_a_win_that_came_after_an_undo() {
    let mut journal = Journal::default();
    let [lost, won] =
        [RED_LOSES, RED_WINS].map(|moves| Played::of(&against(Rung::HARD, 7, moves)).unwrap());
    assert_eq!((lost.later_win(&won), won.later_win(&won)), (None, None));
    record(&mut journal, Fact::Game(lost.clone()));
    record_own(&mut journal, won.later_win(&lost).unwrap());
    let person = first_person(&journal);
    let wins = |rung| Vec::from_iter(person.wins_over(Opponent::Rung(rung)));
    assert_eq!(
        (wins(Rung::HARD), wins(Rung::MEDIUM)),
        (vec![RED_WINS.parse().unwrap()], vec![])
    );
}

#[test]
fn a_rating_is_provisional_until_a_game_moves_it_little() {
    let mut journal = Journal::default();
    for moves in [RED_WINS, RED_LOSES].repeat(8) {
        let before = climb(&journal).rating;
        play(
            &mut journal,
            "",
            Opponent::Rung(before.opponent()),
            moves,
            false,
        );
        let change = climb(&journal).rating.points().abs_diff(before.points());
        assert!(before.is_provisional() || change < 70, "{change}");
    }
    assert!(!climb(&journal).rating.is_provisional());
}

#[test]
fn a_game_left_a_few_moves_from_a_forced_loss_is_lost_until_it_is_finished() {
    for fine in ["", "44", "4141", "41415152", "45233443", "1424"] {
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
        if let Some(mistake) = queue(&journal, day).due.pop() {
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
    assert_eq!(queue(&journal, DAY + 60).waiting, 0);
}

#[test]
fn a_revision_dated_far_ahead_does_not_bury_its_mistake() {
    let mut journal = Journal::default();
    lose(&mut journal, 4, Slip::OpenTwo);
    revise(&mut journal, &"1415".parse().unwrap(), DAY + 3650, true);
    assert_eq!(queue(&journal, DAY).due.len(), 1);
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
    let before = queue(&journal, DAY);
    assert_eq!((before.due.len(), before.waiting), (5, 2));
    for mistake in before.due {
        revise(&mut journal, &mistake.game, DAY, true);
    }
    assert_eq!(queue(&journal, DAY).due, []);
    assert_eq!(
        Queue::of(&journal, &person(&journal, "Tom"), DAY),
        Queue::default()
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
                vetted: true,
                opening_error: None,
            }),
        );
        let due = Queue::of(&journal, &person, DAY).due;
        assert_eq!(
            Vec::from_iter(due.iter().map(|mistake| mistake.game.ply())),
            [ply]
        );
    }
}

fn stop(journal: &mut Journal, moves: &str, day: Day) {
    let (moves, slip, trap) = (moves.parse().unwrap(), None, None);
    record_own(
        journal,
        Fact::Stop(Stop {
            moves,
            slip,
            trap,
            day,
        }),
    );
}

#[test]
fn every_stop_is_due_and_one_that_comes_again_starts_over() {
    let mut journal = Journal::default();
    for ply in 3..=9 {
        stop(&mut journal, &"412356771"[..ply], DAY);
    }
    let due = queue(&journal, DAY).due;
    assert_eq!((due.len(), due[0].played), (7, Some(Column::ALL[0])));
    for day in [DAY, DAY + 1, DAY + 4, DAY + 11] {
        due.iter()
            .for_each(|one| revise(&mut journal, &one.game, day, true));
    }
    assert_eq!(queue(&journal, DAY + 30), Queue::default());
    stop(&mut journal, "412", DAY + 30);
    assert_eq!(queue(&journal, DAY + 30).due.len(), 1);
}

fn solver() -> Solver {
    let mut solver = Solver::new(4).unwrap();
    solver.set_book(Book::embedded());
    solver
}

#[test]
fn a_lost_position_is_never_asked_and_a_move_with_no_reason_only_in_a_start() {
    let (mut solver, mut seen) = (solver(), [0; 3]);
    let games = ["44325625642", "41", "4455", "3"].map(|moves| moves.parse::<Game>().unwrap());
    let openings = (0..7 * 7 * 7).map(|number| {
        format!(
            "43{}{}{}",
            number / 49 + 1,
            number / 7 % 7 + 1,
            number % 7 + 1
        )
    });
    for game in games
        .into_iter()
        .chain(openings.map(|moves| moves.parse().unwrap()))
    {
        let found = Known::default()
            .complete(&mut solver, |known| critique(&game, 0, known))
            .unwrap();
        let asked = [false, true].map(|is_in_start| is_worth_asking(&found, is_in_start));
        let (kind, expected) = match found.judgement.best.sign() {
            _ if !found.is_bad() => continue,
            -1 => (0, [false, false]),
            _ if found.is_explained() => (1, [true, true]),
            _ => (2, [false, true]),
        };
        assert_eq!(asked, expected, "{game}");
        seen[kind] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn what_an_earlier_release_kept_is_asked_unless_it_is_found_unfit() {
    let (mut journal, mut solver) = (Journal::default(), solver());
    for moves in ["444444", "4432562564"] {
        record_own(&mut journal, Fact::Missed(moves.parse().unwrap()));
    }
    for mistake in queue(&journal, DAY).due {
        let found = Known::default().complete(&mut solver, |known| hint(&mistake.game, 0, known));
        assert!(!mistake.is_vetted);
        if !mistake.is_fit(&found.unwrap()) {
            record_own(&mut journal, Fact::Dropped(mistake.key()));
        }
    }
    let due = queue(&journal, DAY).due;
    assert_eq!(
        Vec::from_iter(due.iter().map(|one| one.game.to_string())),
        ["444444"]
    );
}

fn place(journal: &Journal) -> Option<PathStep> {
    Some(Path::of(&first_person(journal)).place()?.1)
}

#[test]
fn the_path_leads_through_lessons_and_opponents_and_a_placement_skips_ahead() {
    let mut journal = Journal::default();
    for &topic in &Topic::ALL[..3] {
        assert_eq!(place(&journal), Some(PathStep::Lesson(topic)));
        let (who, day) = (Name::default(), DAY);
        record(&mut journal, Fact::Lesson(LessonDone { who, topic, day }));
    }
    assert_eq!(place(&journal), Some(PathStep::Opponent(Rung::FIRST)));
    play(
        &mut journal,
        "",
        Opponent::Rung(Rung::FIRST),
        RED_WINS,
        true,
    );
    assert_eq!(place(&journal), Some(PathStep::Lesson(Topic::OpenTwo)));
    for right in [4, 1] {
        record_own(&mut journal, Fact::Placed(Topic::after_placement(right)));
    }
    assert_eq!(place(&journal), Some(PathStep::Lesson(Topic::Rows)));
}

#[test]
fn wins_skip_only_the_lessons_that_their_opponent_is_beyond() {
    for (rung, topic) in [(Rung::FIRST, Topic::RedOpening), (Rung::HARD, Topic::Rows)] {
        let mut journal = Journal::default();
        for _ in 0..10 {
            play(&mut journal, "", Opponent::Rung(rung), RED_WINS, false);
        }
        assert_eq!(place(&journal), Some(PathStep::Lesson(topic)));
    }
}

#[test]
fn a_medal_takes_an_unaided_win_over_hard_and_the_last_step_takes_all_eight_first() {
    let (mut journal, hard) = (Journal::default(), Opponent::Rung(Rung::HARD));
    let path = |journal: &Journal| Path::of(&first_person(journal));
    play(&mut journal, "", hard, "4141414", true);
    play(
        &mut journal,
        "",
        Opponent::Rung(Rung::MEDIUM),
        "4141414",
        false,
    );
    play(&mut journal, "", hard, RED_WINS, false);
    assert_eq!(path(&journal).medals(), 0);
    play(&mut journal, "", hard, "4747474", false);
    assert!(path(&journal).is_done(PathStep::Start(Start::ALL[0])));

    let wins = [
        "4242424", "4343434", "4455663", "17171767", "27272767", "37373767", "47474767",
    ];
    for moves in wins.map(|moves| moves.parse::<Game>().unwrap()) {
        let side = moves.position().turn().opponent();
        record_own(
            &mut journal,
            Fact::Run(Run::new(Rung::HARD, side, moves.prefix(6), 0)),
        );
        let before = path(&journal).medals();
        record_own(
            &mut journal,
            Fact::Run(Run::new(Rung::HARD, side, moves, 0)),
        );
        assert_eq!(path(&journal).medals(), before + 1);
    }
    assert!(!path(&journal).is_done(PathStep::Final));
    play(&mut journal, "", hard, "4242424", false);
    assert!(path(&journal).is_done(PathStep::Final));
}

#[test]
fn the_weakness_is_the_commonest_way_of_losing_beside_the_games_before() {
    const OPEN_TWO: &str = "14252673";
    const UNBLOCKED: &str = "17172767";
    let mut journal = Journal::default();
    let mut after = |games: &[&str]| {
        for moves in games {
            play(&mut journal, "", Opponent::Rung(Rung::FIRST), moves, false);
        }
        Weakness::of(&first_person(&journal))
            .map(|found| (found.topic, found.recent, found.earlier))
    };
    assert_eq!(after(&[OPEN_TWO, UNBLOCKED]), None);
    assert_eq!(
        after(&[OPEN_TWO, RED_WINS, OPEN_TWO]),
        Some((Topic::OpenTwo, (3, 5), (0, 0)))
    );
    let later = [RED_WINS, OPEN_TWO, RED_WINS, RED_WINS, RED_WINS];
    assert_eq!(after(&later), Some((Topic::OpenTwo, (1, 5), (3, 5))));
}

#[test]
fn the_frozen_facts_still_read() {
    let lines = include_str!("../../../../tests/fixtures/learning-facts-v1.jsonl").lines();
    let entries: Vec<_> = lines.map(|line| Entry::read(line).unwrap()).collect();
    let later = include_str!("../../../../tests/fixtures/path-facts-v1.jsonl").lines();
    let entries = [
        entries,
        later.map(|line| Entry::read(line).unwrap()).collect(),
    ]
    .concat();
    assert_eq!(entries.len(), 10);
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
