//! The solver on every board, against a plain minimax and the published results.

mod support;

use std::collections::HashMap;

use quatre_engine::{
    Outcome,
    rules::{AnyGame, AnyPosition, Rules},
    solver::Solver,
};
use support::quiet_game;

fn negamax(position: AnyPosition, truth: &mut HashMap<AnyPosition, i8>) -> i8 {
    if let Some(&score) = truth.get(&position) {
        return score;
    }
    let score = match position.outcome() {
        Some(Outcome::Win(_)) => -(((position.rules().cells() + 2 - position.ply()) / 2) as i8),
        Some(Outcome::Draw) => 0,
        None => (position.moves().iter())
            .map(|cell| -negamax(position.play_at(cell), truth))
            .max()
            .unwrap(),
    };
    truth.insert(position, score);
    score
}

#[test]
fn every_late_position_of_every_board_gets_its_true_score_from_one_table() {
    let (mut solver, mut count) = (Solver::new(1).unwrap(), 0);
    let sizes = Rules::WIDTHS.flat_map(|width| Rules::HEIGHTS.map(move |height| (width, height)));
    let all =
        sizes.flat_map(|(width, height)| [4, 5].map(|line| Rules::new(width, height, line, false)));
    for rules in all.flatten() {
        let games = (0..).map(|seed| quiet_game(&rules.to_string(), rules.cells() - 12, seed));
        for game in games
            .take(400)
            .filter(|game| game.ply() == rules.cells() - 12)
            .take(3)
        {
            let mut truth = HashMap::new();
            negamax(game.position(), &mut truth);
            let mut positions = Vec::from_iter(
                truth
                    .into_iter()
                    .filter(|(position, _)| position.ply() < game.ply() + 6),
            );
            positions.sort_by_key(|(position, _)| position.ply());
            for (position, score) in positions {
                assert_eq!(
                    solver.solve(position).get(),
                    score,
                    "after {game}: {position:?}"
                );
                count += 1;
            }
        }
    }
    assert!(count > 20_000, "{count}");
}

/// John Tromp's and Christophe Steininger's results: who wins, and on which move.
#[test]
fn empty_boards_have_their_published_results() {
    let mut solver = Solver::new(64).unwrap();
    let draws = ["4x4", "4x7", "5x4", "5x5", "5x6", "7x4", "6x5", "7x5"].map(|rules| (rules, None));
    for (rules, last_move) in
        draws
            .into_iter()
            .chain([("6x4", Some(24)), ("8x4", Some(32)), ("6x6", Some(36))])
    {
        let position = AnyGame::new(rules.parse().unwrap()).position();
        let score = solver.solve(position);
        assert_eq!(
            (score.get() < 0).then(|| score.plies_left(position)),
            last_move,
            "{rules}"
        );
        assert!(score.get() <= 0, "{rules}");
    }
}
