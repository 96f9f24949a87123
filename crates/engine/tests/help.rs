//! What help tells a player, against the solver.

mod support;

use quatre_engine::{
    coach::{Budget, Known, Outlook},
    help::{Help, Warning},
    rules::{AnyGame, Move},
    solver::Solver,
};
use support::quiet_game;

#[test]
fn every_warning_is_true_and_its_own_column_is_never_stopped() {
    let (mut solver, mut seen) = (Solver::new(16).unwrap(), [0; 4]);
    for seed in 0..600 {
        let rules = ["7x6", "7x6", "7x6", "7x6", "6x5", "8x4"][seed as usize % 6];
        let game = quiet_game(rules, 14 + seed as usize % 22, seed);
        let position = game.position();
        let outlooks =
            Known::about(&game, Budget::GAME).complete(&mut solver, |known| known.moves(position));
        let outlook = |play| {
            outlooks
                .iter()
                .find(|&&(cell, _)| position.move_at(cell) == play)
                .unwrap()
                .1
        };
        let is_trap = |play| matches!(outlook(play), Outlook::Loss(..=3));
        let is_win = |play| matches!(outlook(play), Outlook::Win(_));
        let can_win = game.legal_moves().any(is_win);
        let can_escape = !game.legal_moves().all(is_trap);
        assert_eq!(Help::None.forewarning(position), None);
        for column in game.legal_moves() {
            assert_eq!(Help::Fours.objection(&game, column, &outlooks), None);
            let free = Help::Traps.objection(&game, column, &[]);
            assert!(
                free.is_some() || !(is_trap(column) && can_escape),
                "{game} {column}"
            );
            let Some(warning) = Help::TwoRescues.objection(&game, column, &outlooks) else {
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
            assert!(is_true, "{warning:?} against {column} in {game}");
            assert_eq!(
                Help::TwoRescues.objection(&game, warning.advice(), &outlooks),
                None
            );
            seen[kind] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count >= 30), "{seen:?}");
}

#[test]
fn help_knows_what_a_pop_does() {
    let game = |text: &str| text.parse::<AnyGame>().unwrap();
    // Red's pop in column 1 would bring Yellow's disc down beside its three others.
    let objection = Help::Traps.objection(&game("7x6p:117273 64"), Move::Pop(0), &[]);
    assert!(objection.is_some());
}
