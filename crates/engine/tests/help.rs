//! What help tells a player, against the solver.

use quatre_engine::{
    Column, Position, SeededRng,
    coach::Outlook,
    help::{Help, Warning},
    solver::{Book, Solver},
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

/// A position of a random game, late enough to be quick to solve.
fn random_position(rng: &mut SeededRng) -> Position {
    let (mut position, plies) = (Position::EMPTY, rng.random_range(14..36));
    while position.ply() < plies {
        let next = position
            .legal_columns()
            .filter_map(|column| position.play(column).ok());
        // Most random games would otherwise have a four waiting on the board.
        let is_quiet =
            |next: &Position| next.winning_moves(next.turn()).is_empty() || next.ply() == plies;
        match next
            .filter(|next| next.outcome().is_none() && is_quiet(next))
            .choose(rng)
        {
            Some(next) => position = next,
            None => break,
        }
    }
    position
}

#[test]
fn every_warning_is_true_and_its_own_column_is_never_stopped() {
    let (mut solver, mut rng) = (Solver::new(16).unwrap(), SeededRng::seed_from_u64(29));
    solver.set_book(Book::embedded());
    let mut seen = [0; 4];
    for _ in 0..400 {
        let position = random_position(&mut rng);
        let outlooks = solver
            .analyze(position)
            .map(|score| Some(Outlook::of(score?, position)));
        let outlook = |column: Column| outlooks[column.index()].unwrap();
        let is_trap = |column| matches!(outlook(column), Outlook::Loss(..=3));
        let is_win = |column| matches!(outlook(column), Outlook::Win(_));
        let can_win = position.legal_columns().any(is_win);
        let can_escape = !position.legal_columns().all(is_trap);
        assert_eq!(Help::None.forewarning(position), None);
        for column in position.legal_columns() {
            assert_eq!(
                Help::Fours.objection(position, column, Some(outlooks)),
                None
            );
            let free = Help::Traps.objection(position, column, None);
            assert!(free.is_some() || !(is_trap(column) && can_escape));
            let Some(warning) = Help::TwoRescues.objection(position, column, Some(outlooks)) else {
                assert!(is_win(column) || !can_win);
                continue;
            };
            let (kind, is_true) = match warning {
                Warning::Four(four) => (0, outlook(four) == Outlook::Win(1)),
                Warning::Block(_) => (1, outlook(column) == Outlook::Loss(1)),
                Warning::Trap(safe, moves) => {
                    (2, outlook(column) == Outlook::Loss(moves) && !is_trap(safe))
                }
                Warning::Rescue(best) => (3, is_win(best) && !is_win(column)),
            };
            assert!(is_true, "{warning:?} against {column} in {position:?}");
            assert_eq!(
                Help::TwoRescues.objection(position, warning.column(), Some(outlooks)),
                None
            );
            seen[kind] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count >= 30), "{seen:?}");
}
