//! The ways in which a score could be wiped or false.

use quatre_club::{
    ClockRule, Mode, Name, Series,
    game::{Event, Round},
    records::LastPlayed,
};
use quatre_engine::Player;
use quatre_page::draft::Place;

use crate::tab::*;

/// Léa and Papa, after these `winners` have each won a game.
fn after(goal: Option<u8>, winners: &[&str]) -> Tab {
    let mut tab = Tab::new(against_medium());
    tab.seat("Léa", "Papa");
    tab.sheet(|draft, _| draft.setup.series.goal = goal);
    winners.iter().for_each(|name| tab.win(name));
    tab
}

fn wins_in(tab: &Tab, series: &Series) -> [u32; 2] {
    series.so_far(&tab.journal, &tab.people()).1.wins
}

#[test]
fn a_goal_that_the_draft_only_passes_through_wipes_nothing() {
    let mut tab = after(Some(5), &["Papa", "Papa"]);
    tab.play("44");
    let applied = tab.sheet(|draft, tab| {
        for goal in [2, 3] {
            draft.setup.series.goal = Some(goal);
            assert_eq!(
                draft.series(&tab.journal, &tab.people()).unwrap().1.wins,
                [0, 2]
            );
        }
    });
    assert_eq!(
        (applied.ends, tab.wins(), tab.series().goal),
        (None, [0, 2], Some(3))
    );
    assert_eq!(tab.board(), "44");
}

#[test]
fn a_draft_tells_when_it_would_end_a_series_that_has_a_score() {
    for (restarts, goal) in [(true, 5), (false, 2)] {
        let mut tab = after(Some(5), &["Papa", "Papa"]);
        for expected in [Some([0, 2]), None] {
            let applied = tab.sheet(|draft, _| {
                (draft.restarts, draft.setup.series.goal) = (restarts, Some(goal));
            });
            assert_eq!(applied.ends.map(|(_, standing)| standing.wins), expected);
            assert_eq!((tab.wins(), tab.results("Papa")), ([0, 0], [2, 0]));
        }
    }
}

#[test]
fn a_game_left_over_from_a_won_series_joins_neither_it_nor_the_next() {
    let mut tab = after(Some(2), &[]);
    let finished = tab.series().clone();
    tab.play("1212");
    tab.new_game();
    ["Papa", "Papa", "Léa"]
        .iter()
        .for_each(|name| tab.win(name));
    let present = tab.series().clone();
    tab.send(Event::Open(tab.kept[0].clone()));
    tab.play("121");
    tab.new_game();
    assert_eq!(
        (tab.series(), tab.wins(), wins_in(&tab, &finished)),
        (&present, [1, 0], [0, 2])
    );
    assert_eq!(tab.results("Léa"), [2, 2]);
}

#[test]
fn a_game_left_over_from_a_restarted_series_does_not_bring_it_back() {
    let mut tab = after(None, &["Papa", "Papa"]);
    tab.play("1212");
    tab.sheet(|draft, _| draft.restarts = true);
    tab.win("Léa");
    tab.seat("Tom", "Zoé");
    tab.send(Event::Open(tab.kept[0].clone()));
    tab.play("121");
    tab.new_game();
    assert_eq!((tab.wins(), tab.red()), ([1, 0], "Papa"));
}

#[test]
fn a_sheet_left_open_does_not_bring_back_a_series_that_was_restarted_meanwhile() {
    for mode in [Mode::TwoPlayers, Mode::Computer] {
        let mut tab = after(None, &["Papa", "Papa"]);
        let mut open = tab.draft();
        open.setup.mode = mode;
        tab.sheet(|draft, _| draft.restarts = true);
        tab.win("Léa");
        open.follow(tab.series());
        tab.sheet(|draft, _| *draft = open);
        assert_eq!(tab.wins(), [1, 0]);
    }
}

#[test]
fn a_game_from_a_link_or_a_paste_counts_for_no_series_and_no_pair() {
    for by_link in [true, false] {
        let mut tab = after(None, &["Papa"]);
        if by_link {
            tab.visit("?pos=121212&vs=human");
        } else {
            tab.send(Event::Open(Round::from_position(
                77,
                tab.state.setup(),
                game("121212"),
            )));
        }
        tab.sheet(|_, _| ());
        tab.play("1");
        let pairs = tab.people().pairs_of(&tab.person("Léa"));
        assert_eq!((tab.wins(), pairs[0].standing.wins), ([0, 1], [0, 1]));
        assert_eq!(scores(&tab.journal), [1, 1, 0]);
    }
}

#[test]
fn a_new_pair_gets_a_new_board_and_a_corrected_name_keeps_its_wins() {
    let mut tab = after(None, &["Léa"]);
    tab.rename("Léa", "Léna");
    assert_eq!(tab.wins(), [1, 0]);
    tab.play(RED_WINS);
    tab.seat("Tom", "Zoé");
    assert_eq!(
        (tab.board().as_str(), tab.wins(), tab.results("Tom")),
        ("", [0, 0], [0, 0])
    );
}

#[test]
fn nobody_starts_twice_running() {
    let interludes: [fn(&mut Tab); 5] = [
        |tab| tab.send(Event::Undo),
        Tab::reload,
        |tab| {
            let mut other = Tab::numbered(between("Tom", "Zoé"), 100);
            other.win("Tom");
            tab.import(&other.export());
        },
        |tab| {
            tab.seat_alone("Léa");
            tab.play(RED_WINS);
            tab.sheet(|draft, _| draft.setup.mode = Mode::TwoPlayers);
        },
        |tab| _ = tab.sheet(|draft, _| draft.restarts = true),
    ];
    for (number, interlude) in interludes.into_iter().enumerate() {
        for goal in [None, Some(1)] {
            let mut tab = after(goal, &[]);
            for starter in ["Léa", "Papa", "Léa"] {
                assert_eq!(tab.red(), starter, "interlude {number}, goal {goal:?}");
                tab.play(RED_WINS);
                interlude(&mut tab);
                tab.new_game();
            }
        }
    }
}

#[test]
fn a_pair_that_comes_back_in_either_order_finds_its_series_and_each_their_own_time() {
    let clocks = Some([5, 1].map(ClockRule::MinutesPerGame));
    for [one, two] in [["Léa", "Papa"], ["Papa", "Léa"]] {
        let mut tab = after(Some(5), &["Papa", "Papa", "Léa"]);
        tab.sheet(|draft, _| draft.setup.series.clocks = clocks);
        let theirs = tab.series().clone();
        assert_eq!(tab.seat("Tom", "Papa").ends, None);
        tab.sheet(|draft, _| (draft.setup.series.goal, draft.setup.series.clocks) = (None, None));
        tab.win("Tom");
        tab.seat(one, two);
        assert_eq!(
            (tab.series(), tab.wins(), tab.red()),
            (&theirs, [1, 2], "Papa")
        );
        assert_eq!(
            tab.round().clock.as_ref().unwrap().left(Player::Red),
            60_000
        );
    }
}

#[test]
fn two_who_have_no_score_yet_can_change_places() {
    let mut tab = after(None, &[]);
    tab.sheet(|draft, tab| tab.pick(draft, Place::One, "Papa"));
    assert_eq!(tab.red(), "Papa");
    tab.win("Léa");
    assert_eq!(tab.wins(), [0, 1]);
}

#[test]
fn a_guest_who_takes_a_name_keeps_the_score_and_the_game() {
    let mut tab = Tab::new(between("Léa", ""));
    tab.play(YELLOW_WINS);
    tab.new_game();
    tab.play("1212");
    tab.sheet(|draft, _| draft.type_name(Place::Two, Name::new("Tom")));
    assert_eq!((tab.board().as_str(), tab.red()), ("1212", "Tom"));
    tab.play("121");
    assert_eq!((tab.wins(), tab.results("Tom")), ([0, 2], [1, 0]));
}

#[test]
fn a_series_outlasts_a_merge_and_its_undoing() {
    let mut tab = Tab::new(against_medium());
    tab.seat_alone("Tom");
    tab.seat("Léa", "Papa");
    tab.win("Léa");
    tab.merge("Léa", "Tom");
    tab.sheet(|draft, _| draft.setup.series.goal = Some(5));
    tab.win("Tom");
    assert_eq!(tab.wins(), [2, 0]);
    tab.undo_merge("Tom");
    assert_eq!(
        (tab.wins(), tab.red(), tab.results("Tom")),
        ([1, 0], "Papa", [1, 0])
    );
}

#[test]
fn the_series_of_an_earlier_release_is_found_again() {
    let file = crate::backup::VERSION_2;
    let backup = crate::backup::parse(file).unwrap();
    let mut tab = Tab::new(backup.record::<LastPlayed>().unwrap().setup);
    tab.take_in(crate::backup::entries_of(&backup));
    tab.seat("Tom", "Zoé");
    tab.seat("Léa", "Papa");
    assert_eq!(
        (tab.wins(), tab.series().goal, tab.red()),
        ([1, 0], Some(3), "Léa")
    );
}
