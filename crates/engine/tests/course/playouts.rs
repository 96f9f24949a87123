//! What the captions of the endings say, checked at every disc.

use quatre_engine::{Cell, Column, Outcome, Player, coach::Outlook, course::Topic};

use crate::{ideas::following_wins, solver};

#[test]
fn each_ending_fills_the_board_until_the_loser_must_play_under_the_threat() {
    let mut solver = solver();
    for playout in Topic::ALL.into_iter().flat_map(Topic::playouts) {
        let (game, winner, threat) = (&playout.game, playout.winner(), playout.threat());
        assert_eq!(game.outcome(), Some(Outcome::Win(winner)));
        assert_eq!(
            Player::at_ply(threat.row()),
            winner,
            "{game} is won on the wrong row"
        );
        assert!(game.ply() - playout.start >= 8, "{game} has little to fill");
        let trapped = Cell::new(threat.column(), threat.row() - 1).unwrap();
        for ply in playout.start..game.ply() - 1 {
            let position = game.prefix(ply).position();
            assert_eq!(position.threats(winner), threat.into(), "{game} at {ply}");
            assert!(
                position.threats(winner.opponent()).is_empty(),
                "{game} at {ply}"
            );
            let outlook = Outlook::of(solver.solve(position), position);
            assert_eq!(
                outlook.winner(position.turn()),
                Some(winner),
                "{game} at {ply}"
            );

            let cells = Column::ALL
                .into_iter()
                .flat_map(|column| column.cells().iter());
            let to_wait_on = cells.filter(|&cell| {
                position.disc(cell).is_none()
                    && (cell.column() != trapped.column() || cell.row() < trapped.row())
            });
            assert_eq!(to_wait_on.count(), game.ply() - ply - 2, "{game} at {ply}");
        }
        assert_eq!(
            game.prefix(game.ply() - 2).position().playable(),
            trapped.into()
        );
    }
}

#[test]
fn the_lesson_on_rows_shows_a_win_for_each_side() {
    let winners = Topic::Rows
        .playouts()
        .into_iter()
        .map(|playout| playout.winner());
    assert!(winners.eq(Player::BOTH));
}

#[test]
fn yellow_only_ever_answers_in_the_same_column_in_that_lessons_ending() {
    let [playout] = &Topic::FollowUp.playouts()[..] else {
        panic!("the lesson has one ending");
    };
    assert!(following_wins(
        playout.game.prefix(playout.start).position()
    ));
    let mut pairs = playout.game.moves()[playout.start..].chunks(2);
    assert!(pairs.all(|pair| pair[0] == pair[1]));
}
