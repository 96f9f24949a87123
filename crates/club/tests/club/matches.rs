use quatre_club::{
    ClockRule, Mode, Name, Seat, Setup,
    game::{Event, Forfeit, News, Origin, Round},
};
use quatre_engine::rules::BadMove;
use quatre_engine::{Column, Level, Outcome, Player};
use quatre_page::draft::Place;

use crate::tab::*;

fn as_yellow() -> Setup {
    Setup {
        side: Player::Yellow,
        ..against_medium()
    }
}

#[test]
fn a_stale_reply_never_lands() {
    for interruption in [
        Event::NewGame,
        Event::Undo,
        Event::Configure(in_mode(Mode::TwoPlayers)),
        Event::Configure(as_yellow()),
        Event::Open(Round::new(99, &against_medium())),
    ] {
        let mut tab = Tab::new(against_medium());
        tab.play("4");
        let stale = tab.request.clone().unwrap().ticket;
        tab.send(interruption);
        tab.send(Event::Reply(stale, Column::CENTRE.into()));
        assert_eq!(tab.board(), "");
    }
}

#[test]
fn choosing_two_players_here_leaves_a_room() {
    let two = in_mode(Mode::TwoPlayers);
    let (mut tab, mut round) = (Tab::new(two.clone()), Round::new(99, &two));
    round.origin = Origin::Room("invitation".to_owned());
    tab.send(Event::Open(round));
    tab.play("4");
    tab.send(Event::Configure(two));
    assert_eq!(tab.board(), "");
}

#[test]
fn a_press_out_of_turn_or_on_a_full_column_is_refused_aloud() {
    let mut tab = Tab::new(against_medium());
    tab.play("4");
    tab.send(Event::Play(Column::CENTRE.into()));
    assert_eq!(
        (tab.board().as_str(), &tab.news),
        ("4", &Some(News::NotYourTurn))
    );
    tab.play("444444");
    assert_eq!(tab.board(), "444444");
    assert_eq!(tab.news, Some(News::Refused(BadMove::ColumnFull(4))));
}

#[test]
fn undo_and_redo_stop_at_the_players_turn() {
    let mut tab = Tab::new(as_yellow());
    tab.play("43526");
    for (event, board) in [
        (Event::Undo, "435"),
        (Event::Undo, "4"),
        (Event::Undo, "4"),
        (Event::Redo, "435"),
    ] {
        tab.send(event);
        assert_eq!((tab.board().as_str(), &tab.request), (board, &None));
    }
    tab.play("1");
    assert!(!tab.state.can_redo());
}

#[test]
fn undo_stays_inside_its_game_and_the_one_left_is_kept() {
    let mut tab = Tab::new(against_medium());
    tab.play("4455");
    tab.configure(|setup| setup.opponent = Level::Easy.into());
    tab.play("12");
    (0..5).for_each(|_| tab.send(Event::Undo));
    assert_eq!(
        (tab.board().as_str(), tab.state.setup().opponent),
        ("", Level::Easy.into())
    );
    tab.send(Event::Open(tab.kept[0].clone()));
    assert_eq!(
        (tab.board().as_str(), tab.state.setup().opponent),
        ("4455", Level::Medium.into())
    );
    assert!(!tab.round().assisted);
}

#[test]
fn only_the_first_ending_counts_but_each_is_reported() {
    let mut tab = Tab::new(against_medium());
    tab.play("12121232");
    tab.send(Event::Undo);
    tab.reload();
    tab.play("1");
    let outcomes: Vec<_> = tab.endings.iter().map(Round::outcome).collect();
    assert_eq!(
        outcomes,
        [Player::Yellow, Player::Red].map(|side| Some(Outcome::Win(side)))
    );
    assert_eq!(scores(&tab.journal), [0, 1, 0]);
}

#[test]
fn undo_hints_and_given_moves_rule_out_a_record() {
    let given = Round::from_position(7, Tab::new(against_medium()).state.setup(), game("12"));
    for (event, fastest) in [
        (Event::Wake, Some(4)),
        (Event::Assisted, None),
        (Event::Open(given), None),
    ] {
        let mut tab = Tab::new(against_medium());
        tab.play("12");
        tab.send(event);
        tab.play("12121");
        assert_eq!(scores(&tab.journal), [1, 0, 0]);
        assert_eq!(
            scoreboard(&tab.journal).fastest(Level::Medium.into()),
            fastest
        );
    }
}

#[test]
fn a_game_remembers_where_it_began() {
    let mut tab = Tab::new(against_medium());
    tab.send(Event::Open(Round::from_position(
        7,
        tab.state.setup(),
        game("121212"),
    )));
    tab.play("1");
    assert_eq!(tab.journal.game(7).unwrap().began, 6);
    assert_eq!(
        quatre_club::journal::periods(&tab.person(""), Level::Medium.into()),
        []
    );
}

#[test]
fn a_watched_game_runs_pauses_steps_and_keeps_its_own_score() {
    let mut tab = Tab::new(in_mode(Mode::Watch));
    tab.play("12");
    tab.send(Event::Run(false));
    assert_eq!(tab.request, None);
    tab.send(Event::Step);
    tab.play("1");
    tab.send(Event::Play(Column::CENTRE.into()));
    assert_eq!((tab.board().as_str(), &tab.request), ("121", &None));
    tab.send(Event::Run(true));
    tab.play("2121");
    tab.send(Event::Undo);
    tab.send(Event::Step);
    tab.play("1");
    tab.send(Event::NewGame);
    assert_eq!((tab.state.watched().red, scores(&tab.journal)), (1, [0; 3]));
    tab.configure(|setup| setup.red = Level::Easy.into());
    assert_eq!(tab.state.watched().red, 0);
}

#[test]
fn a_series_is_counted_by_person_while_the_colours_swap() {
    let mut tab = Tab::new(between("Léa", "Papa"));
    for moves in [RED_WINS, YELLOW_WINS, DRAW, YELLOW_WINS] {
        tab.play(moves);
        tab.reload();
        tab.send(Event::NewGame);
    }
    assert_eq!((tab.wins(), scores(&tab.journal)), ([3, 0], [1, 2, 1]));
    tab.sheet(|draft, _| draft.restarts = true);
    tab.play(YELLOW_WINS);
    assert_eq!(tab.wins(), [0, 1]);
    let standing = tab.people().pairs_of(&tab.person("Léa"))[0].standing;
    assert_eq!((standing.wins, standing.draws), ([3, 1], 1));
}

#[test]
fn colours_swap_only_at_a_rematch_and_only_if_asked() {
    let red = |tab: &Tab| tab.round().seats[Player::Red].clone();
    let mut tab = Tab::new(between("Léa", "Papa"));
    tab.play("44");
    tab.send(Event::NewGame);
    tab.sheet(|draft, _| draft.setup.series.swap = false);
    tab.play(RED_WINS);
    tab.send(Event::NewGame);
    assert_eq!(red(&tab), Seat::Here(Name::new("Léa")));

    let mut tab = Tab::new(Setup {
        alternate: true,
        ..against_medium()
    });
    tab.play(RED_WINS);
    tab.send(Event::NewGame);
    tab.send(Event::NewGame);
    assert_eq!(red(&tab), Seat::Computer(Level::Medium.into()));
}

#[test]
fn naming_the_players_keeps_the_game_and_a_newcomer_inherits_no_wins() {
    let mut tab = Tab::new(between("", ""));
    tab.play(RED_WINS);
    tab.send(Event::NewGame);
    tab.play("17");
    tab.sheet(|draft, _| {
        draft.type_name(Place::One, Name::new("Léa"));
        draft.type_name(Place::Two, Name::new("Papa"));
    });
    tab.play("271727");
    assert_eq!(tab.wins(), [2, 0]);
    tab.send(Event::NewGame);
    tab.seat("Tom", "Papa");
    assert_eq!((tab.wins(), tab.results("Tom")), ([0, 0], [0, 0]));
}

#[test]
fn a_clock_waits_for_the_first_move_then_ends_the_game_for_good() {
    for (rule, time_out_after) in [
        (ClockRule::SecondsPerMove(10), 10_000),
        (ClockRule::MinutesPerGame(1), 51_000),
    ] {
        let mut tab = Tab::new(between("", ""));
        tab.sheet(|draft, _| draft.setup.series.clocks = Some([rule; 2]));
        tab.send(Event::Elapsed(1_000_000));
        tab.play("4");
        tab.send(Event::Elapsed(9000));
        tab.play("44");
        tab.reload();
        tab.send(Event::Elapsed(time_out_after - 1));
        assert_eq!(tab.round().outcome(), None);
        tab.send(Event::Elapsed(1));
        assert_eq!(
            tab.round().forfeit,
            Some(Forfeit::OutOfTime(Player::Yellow))
        );
        tab.send(Event::Undo);
        tab.play("1");
        assert_eq!(
            (tab.board().as_str(), scores(&tab.journal)),
            ("444", [1, 0, 0])
        );
    }
}

#[test]
fn a_tab_that_follows_another_lets_it_answer_first() {
    let (mut leader, mut follower) = (Tab::new(against_medium()), Tab::new(Setup::default()));
    leader.play("4");
    follower.send(Event::Follow(leader.round().clone()));
    assert_eq!(
        (follower.board().as_str(), &follower.news),
        ("4", &Some(News::Moved))
    );
    assert!(
        follower.request.as_ref().unwrap().standby && !leader.request.as_ref().unwrap().standby
    );
    leader.send(Event::NewGame);
    follower.send(Event::Follow(leader.round().clone()));
    assert_eq!(follower.board(), "4");
}

#[test]
fn adopted_choices_leave_the_game_on_the_board() {
    let mut tab = Tab::new(against_medium());
    tab.play("44");
    tab.send(Event::Adopt(between("Léa", "Papa")));
    let setup = tab.state.setup();
    assert_eq!(
        (
            tab.board().as_str(),
            setup.mode,
            setup.series.people[0].as_ref().unwrap().name.as_str()
        ),
        ("44", Mode::Computer, "Léa")
    );
}
