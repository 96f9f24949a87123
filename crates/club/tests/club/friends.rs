//! Friends at other devices: who is who, and one result for each game.

use quatre_club::{
    Name, Seat, Seats, Standing,
    game::{Forfeit, Round, SeriesEntry},
    journal::{Entry, Fact, Played},
    people::{Meeting, PersonId},
};
use quatre_engine::Player;

use crate::tab::*;

fn lea() -> Tab {
    let mut tab = Tab::new(against_medium());
    tab.rename("", "Léa");
    tab
}

/// A game of `series`, in which Léa is Red.
fn live_game(tab: &mut Tab, series: u64, friend: &str, moves: &str) -> Round {
    let seats = Seats::new(
        Player::Red,
        Seat::Here(Name::new("Léa")),
        Seat::Elsewhere(Name::new(friend)),
    );
    let mut round = Round::between(
        tab.fresh_id(),
        seats,
        game::<quatre_engine::rules::AnyGame>(moves),
    );
    round.people[0] = Some(tab.person("Léa").id());
    round.series = Some(SeriesEntry {
        id: series,
        first: Player::Red,
    });
    round
}

fn win(tab: &mut Tab, series: u64, friend: &str, ids: &[u64], moves: &str) {
    let round = live_game(tab, series, friend, moves);
    tab.record(Fact::Game(Played::of(&round).unwrap()));
    for &id in ids {
        tab.achieve(Fact::Friend {
            series,
            id: PersonId(id),
        });
    }
}

fn scores(tab: &Tab, rooms: &[Meeting]) -> Vec<(String, [u32; 2])> {
    let friends = tab.person("Léa").friends(rooms).into_iter();
    friends
        .map(|friend| (friend.name.to_string(), friend.standing.wins))
        .collect()
}

#[test]
fn a_friend_is_one_across_boards_names_and_devices_and_a_namesake_is_another() {
    let mut tab = lea();
    win(&mut tab, 1, "Tom", &[70], RED_WINS);
    win(&mut tab, 2, "", &[71, 70], "5x4:1212121");
    win(&mut tab, 3, "Thomas", &[71], "7x6p:1212121");
    win(&mut tab, 4, "Tom", &[80], RED_WINS);
    assert_eq!(
        scores(&tab, &[]),
        [("Tom".into(), [1, 0]), ("Thomas".into(), [3, 0])]
    );
}

#[test]
fn a_live_game_cannot_be_given_to_someone_else() {
    let mut tab = lea();
    win(&mut tab, 1, "Tom", &[70], RED_WINS);
    let mut game = tab.journal.games().last().unwrap().clone();
    let other = [Some(PersonId(5)), None];
    assert_eq!(tab.people().gift(1, &game, other), None);
    // A game by link is counted on this device alone.
    game.series = None;
    assert!(tab.people().gift(1, &game, other).is_some());
}

#[test]
fn games_from_before_ids_join_the_friend_of_that_name_and_a_rooms_score_stands_for_its_games() {
    let mut tab = lea();
    win(&mut tab, 1, "TOM", &[], RED_WINS);
    win(&mut tab, 2, "Tom", &[], RED_WINS);
    let room = Meeting {
        series: Some(2),
        id: Some(PersonId(70)),
        name: Name::new("Tom"),
        standing: Standing {
            wins: [1, 4],
            draws: 0,
        },
    };
    assert_eq!(scores(&tab, &[room]), [("Tom".into(), [2, 4])]);
}

#[test]
fn the_rooms_ending_replaces_a_resignation_that_crossed_it_whatever_backup_comes_later() {
    let mut tab = lea();
    let mut round = live_game(&mut tab, 1, "Tom", "445");
    round.forfeit = Some(Forfeit::Resigned(Player::Red));
    let first = Played::of(&round).unwrap();
    tab.record(Fact::Game(first.clone()));
    let earlier_backup = tab.export();
    assert_eq!(first.revised_by(&round), None);

    round.forfeit = Some(Forfeit::Resigned(Player::Yellow));
    let revised = Fact::Game(first.revised_by(&round).unwrap());
    tab.take_in([Entry::new(revised, 0, tab.journal.next_order())]);
    tab.import(&earlier_backup);
    assert_eq!(tab.results("Léa"), [1, 0]);

    let mut other = Tab::numbered(against_medium(), 500);
    other.import(&earlier_backup);
    other.import(&tab.export());
    assert_eq!(other.results("Léa"), [1, 0]);
}
