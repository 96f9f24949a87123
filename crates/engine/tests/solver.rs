//! The solver against plain negamax.

mod support;

use std::collections::{HashMap, HashSet};

use quatre_engine::{
    Column, IllegalMove, Outcome, Position,
    solver::{Analysis, Choosing, Score, Solver, Solving, TableError, Task},
};
use support::{ongoing_game, position, random_game, rng};

/// Negamax with no pruning at all, straight from the definition of a score.
fn negamax(position: Position, seen: &mut HashMap<Position, i8>) -> i8 {
    if let Some(&score) = seen.get(&position) {
        return score;
    }
    let score = match position.outcome() {
        Some(Outcome::Win(winner)) => position.discs(winner).len() as i8 - 22,
        Some(Outcome::Draw) => 0,
        None => position
            .legal_columns()
            .map(|column| -negamax(position.play(column).unwrap(), seen))
            .max()
            .unwrap(),
    };
    seen.insert(position, score);
    score
}

fn late_positions(count: u64) -> impl Iterator<Item = Position> {
    (0..count).map(|seed| ongoing_game(seed, 28 + seed as usize % 14).position())
}

fn solver() -> Solver {
    Solver::new(1).unwrap()
}

#[test]
fn scores_match_plain_negamax() {
    let mut solver = solver();
    for root in late_positions(300) {
        let mut truth = HashMap::new();
        negamax(root, &mut truth);
        for (&position, &score) in &truth {
            assert_eq!(solver.solve(position).get(), score, "{position:?}");
        }
        let expected = Column::ALL.map(|column| root.play(column).ok().map(|next| -truth[&next]));
        assert_eq!(
            Vec::from_iter(
                solver
                    .analyze(root)
                    .into_iter()
                    .map(|score| score.map(Score::get))
            ),
            expected
        );
    }
}

#[test]
fn a_window_clamps_the_score() {
    let mut solver = solver();
    let [low, high] = [-1, 2].map(|value| Score::new(value).unwrap());
    for position in late_positions(300) {
        let clamped = Solving::within(position, low, high).finish(&mut solver);
        assert_eq!(clamped, solver.solve(position).clamp(low, high));
    }
}

#[test]
fn perfect_games_last_as_long_as_the_score_says() {
    let mut solver = solver();
    for seed in 0..200 {
        let start = ongoing_game(seed, 18 + seed as usize % 20).position();
        let score = solver.solve(start);
        let (mut position, mut expected) = (start, score);
        while let Ok(best) = solver.choose(position, &mut rng(seed)) {
            assert_eq!(best.score, expected);
            (position, expected) = (position.play(best.column).unwrap(), -expected);
        }
        assert_eq!(solver.solve(position), expected);
        assert_eq!(position.ply() - start.ply(), score.plies_left(start));
        let winner = position.outcome().and_then(|outcome| match outcome {
            Outcome::Win(winner) => Some(position.discs(winner).len() - start.discs(winner).len()),
            Outcome::Draw => None,
        });
        assert_eq!(winner, score.moves_to_win(start));
    }
}

#[test]
fn perfect_varies_among_equal_moves_and_blocks_when_lost() {
    let mut solver = solver();
    let mut played = |moves| -> HashSet<u8> {
        (0..40)
            .map(|seed| {
                solver
                    .choose(position(moves), &mut rng(seed))
                    .unwrap()
                    .column
                    .number()
            })
            .collect()
    };
    assert_eq!(played("4455"), [3, 6].into());
    assert_eq!(played("44553"), [2, 6].into());
}

#[test]
fn slicing_changes_neither_answer_nor_node_count() {
    for seed in 0..10 {
        let position = ongoing_game(seed, 18).position();
        let [fine, coarse, whole] = [1, 777, u32::MAX].map(|budget| {
            let (mut solver, mut analysis) = (solver(), Analysis::new(position));
            loop {
                let (nodes, progress) = (solver.nodes(), analysis.progress());
                let answer = analysis.step(&mut solver, budget);
                assert!(solver.nodes() - nodes <= u64::from(budget));
                assert!((progress..=1.0).contains(&analysis.progress()));
                if let Some(scores) = answer {
                    break (scores, solver.nodes());
                }
            }
        });
        assert_eq!((&fine, &coarse), (&whole, &whole));
    }
}

#[test]
fn abandoned_work_leaves_the_solver_sound() {
    let mut shared = solver();
    for seed in 0..30 {
        let position = ongoing_game(seed, 18).position();
        Analysis::new(position).step(&mut shared, 50 * seed as u32);
        assert_eq!(shared.analyze(position), solver().analyze(position));
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let position = random_game(1).position();
    assert_eq!(solver().analyze(position), [None; 7]);
    assert_eq!(
        Choosing::new(position, &mut rng(1)).unwrap_err(),
        IllegalMove::GameOver
    );
}

#[test]
fn absurd_tables_are_refused_and_sensible_ones_granted() {
    for megabytes in [0, usize::MAX] {
        assert_eq!(Solver::new(megabytes).unwrap_err(), TableError::OutOfRange);
    }
    assert_eq!(Solver::with_table_up_to(3).unwrap().table_mb(), 3);
}
