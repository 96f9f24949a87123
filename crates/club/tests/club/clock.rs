//! Nothing refills a clock, but that an undo gives back the time of the move undone.

use quatre_club::{
    ClockRule::{self, MinutesPerGame, SecondsPerMove},
    game::Event,
};
use quatre_engine::Player;

use crate::tab::*;

/// Yellow took 7 seconds and Red 5, and Yellow has now been thinking for 3.
fn under_way(rule: ClockRule) -> Tab {
    let mut tab = Tab::new(between("Léa", "Papa"));
    tab.sheet(|draft, _| draft.setup.series.clocks = Some([rule; 2]));
    for (column, seconds) in [("1", 7), ("2", 5), ("3", 3)] {
        tab.play(column);
        tab.send(Event::Elapsed(1000 * seconds));
    }
    tab
}

fn seconds(tab: &Tab) -> [u32; 2] {
    Player::BOTH.map(|side| tab.round().clock.as_ref().unwrap().left(side) / 1000)
}

#[test]
fn a_pause_or_a_shared_link_stops_the_clock_until_it_is_started_or_a_move_is_played() {
    for stop in [Event::Pause(true), Event::LinkSent] {
        for by_move in [true, false] {
            let mut tab = under_way(MinutesPerGame(1));
            tab.send(stop.clone());
            tab.reload();
            tab.rename("Léa", "Zoé");
            tab.sheet(|_, _| ());
            tab.send(Event::Elapsed(100_000));
            assert_eq!(seconds(&tab), [55, 50]);
            if by_move {
                tab.play("4");
            } else {
                tab.send(Event::Pause(false));
            }
            tab.send(Event::Elapsed(1000));
            assert_eq!(seconds(&tab), if by_move { [54, 50] } else { [55, 49] });
        }
    }
}

#[test]
fn an_undo_gives_back_only_the_time_of_the_move_undone() {
    let mut tab = under_way(MinutesPerGame(1));
    for expected in [[60, 50], [60, 57], [60, 57]] {
        tab.send(Event::Undo);
        assert_eq!(seconds(&tab), expected);
    }
}

#[test]
fn undoing_then_redoing_or_replaying_refills_nothing() {
    for (rule, left) in [(MinutesPerGame(1), [55, 50]), (SecondsPerMove(10), [10, 7])] {
        let mut tab = under_way(rule);
        for depth in [1, 2, 3, 1] {
            (0..depth).for_each(|_| tab.send(Event::Undo));
            tab.reload();
            (0..depth).for_each(|_| tab.send(Event::Redo));
            assert_eq!(seconds(&tab), left, "{rule:?}, {depth} redone");
        }
        for moves in ["3", "23", "123"] {
            moves.chars().for_each(|_| tab.send(Event::Undo));
            tab.play(moves);
            assert_eq!(seconds(&tab), left, "{rule:?}, {moves} replayed");
        }
    }
}

#[test]
fn a_change_of_setting_waits_for_the_next_game_but_can_take_the_clock_away() {
    let mut tab = under_way(MinutesPerGame(1));
    let longer = Some([MinutesPerGame(5); 2]);
    tab.sheet(|draft, _| draft.setup.series.clocks = longer);
    assert_eq!(seconds(&tab), [55, 50]);
    for clocks in [None, longer] {
        tab.sheet(|draft, _| draft.setup.series.clocks = clocks);
        assert_eq!((tab.board().as_str(), &tab.round().clock), ("123", &None));
    }
    tab.new_game();
    assert_eq!(seconds(&tab), [300, 300]);
}

#[test]
fn unequal_times_follow_the_people_when_the_colours_swap() {
    let mut tab = Tab::new(between("Léa", "Papa"));
    tab.sheet(|draft, _| draft.setup.series.clocks = Some([30, 5].map(SecondsPerMove)));
    for expected in [[30, 5], [5, 30]] {
        tab.play("1");
        tab.send(Event::Elapsed(2000));
        tab.reload();
        tab.play("21");
        assert_eq!(seconds(&tab), expected);
        tab.play("2121");
        tab.new_game();
    }
}
