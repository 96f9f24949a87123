//! Scores, records and history.

use quatre_engine::{Level, Player};
use quatre_web::storage::results::{FinishedGame, HISTORY_LENGTH, Results};

fn game(id: u64, moves: &str, side: Player) -> FinishedGame {
    FinishedGame {
        id,
        ended: id,
        moves: moves.parse().unwrap(),
        against: Some((Level::Easy, side)),
        assisted: false,
    }
}

#[test]
fn the_same_game_counts_once() {
    let mut results = Results::default();
    for (id, moves) in [(1, "1212121"), (1, "112244553"), (2, "1212121")] {
        results.count(&game(id, moves, Player::Red), 0);
    }
    assert_eq!(
        (results.total(|tally| tally.red), results.games.len()),
        (2, 2)
    );
}

#[test]
fn a_record_is_the_fewest_own_discs_of_an_unassisted_win() {
    let mut results = Results::default();
    let mut fastest_after = |game: FinishedGame| {
        results.count(&game, 0);
        assert_eq!(results.fastest(Level::Hard), None);
        results.fastest(Level::Easy)
    };
    assert_eq!(fastest_after(game(1, "1212121", Player::Yellow)), None);
    assert_eq!(
        fastest_after(FinishedGame {
            assisted: true,
            ..game(2, "1212121", Player::Red)
        }),
        None
    );
    assert_eq!(fastest_after(game(3, "112244553", Player::Red)), Some(5));
    assert_eq!(fastest_after(game(4, "17271727", Player::Yellow)), Some(4));
    assert_eq!(fastest_after(game(5, "112244553", Player::Red)), Some(4));
}

#[test]
fn history_keeps_the_last_games_and_scores_keep_them_all() {
    let mut results = Results::default();
    (0..510).for_each(|id| results.count(&game(id, "1212121", Player::Red), 0));
    assert_eq!(
        (results.games.len(), results.games[0].id),
        (HISTORY_LENGTH, 10)
    );
    assert_eq!(results.total(|tally| tally.red), 510);
}

#[test]
fn undoing_a_reset_keeps_the_games_played_since() {
    let mut results = Results::default();
    results.count(&game(1, "1212121", Player::Red), 1);
    let cleared = Results {
        tallies: std::mem::take(&mut results.tallies),
        ..Results::default()
    };
    results.count(&game(2, "1212121", Player::Red), 2);
    results.merge(&cleared);
    assert_eq!(results.total(|tally| tally.red), 2);
}
