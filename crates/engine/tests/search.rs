//! The three search levels.

mod support;

use std::collections::HashSet;

use proptest::{prelude::*, test_runner::RngSeed};
use quatre_engine::{
    Column, IllegalMove, Player, Position,
    search::{Choice, Search, Strength, WIN, evaluate},
};
use support::{negamax, ongoing_game, position, rng};

fn choose(position: Position, strength: Strength, seed: u64) -> Choice {
    Search::new(position, strength, &mut rng(seed))
        .unwrap()
        .finish()
}

#[test]
fn a_finished_game_has_no_move() {
    assert_eq!(
        Search::new(position("1212121"), Strength::HARD, &mut rng(0)).unwrap_err(),
        IllegalMove::GameOver
    );
}

#[test]
fn it_blocks_one_of_two_threats_though_it_is_lost() {
    for seed in 0..20 {
        assert!(
            [2, 6].contains(
                &choose(position("33445"), Strength::MEDIUM, seed)
                    .column
                    .number()
            )
        );
    }
}

#[test]
fn easy_plays_one_move_in_three_at_random() {
    let random = (0..3000)
        .filter(|&seed| choose(position("44"), Strength::EASY, seed).value.is_none())
        .count();
    assert!((920..1080).contains(&random), "{random} of 3000");
}

#[test]
fn ties_are_broken_at_random() {
    let columns: HashSet<_> = (0..40)
        .map(|seed| choose(position("444444"), Strength::HARD, seed).column)
        .collect();
    assert!(columns.len() > 1);
}

#[test]
fn hard_always_opens_in_the_centre() {
    for seed in 0..50 {
        assert_eq!(
            choose(Position::EMPTY, Strength::HARD, seed).column,
            Column::CENTRE
        );
    }
}

#[test]
fn medium_and_hard_have_no_fault() {
    assert_eq!(
        [Strength::MEDIUM, Strength::HARD],
        [4, 8].map(Strength::plies)
    );
}

#[test]
fn a_three_counts_more_on_its_owners_rows() {
    // Red's three waits on row 2 in the first game, and on row 3 in the second.
    let on_even_row = position("7112233");
    let on_odd_row = position("12312311273");
    assert_eq!(
        on_even_row
            .threats(Player::Red)
            .iter()
            .map(|cell| cell.row())
            .collect::<Vec<_>>(),
        [1]
    );
    assert!(
        on_odd_row
            .threats(Player::Red)
            .iter()
            .any(|cell| cell.row() == 2)
    );
    assert!(-evaluate(on_odd_row) > -evaluate(on_even_row));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    /// Values count the ply of a win, so this also shows that it wins soonest and loses latest.
    #[test]
    fn the_choice_is_as_good_as_plain_negamax(seed: u64, ply in 0..41_usize, plies in 1..=5_u8) {
        let position = ongoing_game(seed, ply).position();
        let choice = choose(position, Strength::plies(plies), seed);
        let chosen = -negamax(position.play(choice.column).unwrap(), plies - 1);
        prop_assert_eq!(choice.value, Some(chosen));
        // At one ply it still blocks, which negamax has no reason to do.
        if plies > 1 {
            prop_assert_eq!(chosen, negamax(position, plies));
        }
    }

    #[test]
    fn a_misjudged_choice_is_within_its_error_of_the_best(seed: u64, ply in 0..41_usize, points in 1..40_u8) {
        let position = ongoing_game(seed, ply).position();
        let choice = choose(position, Strength::plies(4).misjudging(points), seed);
        let (chosen, best) = (-negamax(position.play(choice.column).unwrap(), 3), negamax(position, 4));
        let is_forced = best.abs() > WIN / 2;
        prop_assert_eq!(choice.value, Some(chosen));
        let error = if is_forced { 0 } else { 2 * i32::from(points) };
        prop_assert!(best - chosen <= error);
    }

    #[test]
    fn the_slice_size_changes_nothing(seed: u64, ply in 0..41_usize, budget in 1..500_u32) {
        let position = ongoing_game(seed, ply).position();
        let mut search = Search::new(position, Strength::plies(6), &mut rng(seed)).unwrap();
        let mut slices = 1;
        let sliced = loop {
            match search.step(budget) {
                Some(choice) => break choice,
                None => slices += 1,
            }
        };
        prop_assert_eq!(sliced, choose(position, Strength::plies(6), seed));
        prop_assert!(sliced.nodes <= slices * u64::from(budget + 1) + 1);
    }

    #[test]
    fn medium_never_misses_a_win_or_a_block(seed: u64, ply in 5..41_usize) {
        let position = ongoing_game(seed, ply).position();
        let landing = position.landing(choose(position, Strength::MEDIUM, seed).column).unwrap();
        let wins = position.threats(position.turn()) & position.playable();
        let blocks = position.threats(position.turn().opponent()) & position.playable();
        let needed = if wins.is_empty() { blocks } else { wins };
        prop_assert!(needed.is_empty() || needed.contains(landing));
    }
}
