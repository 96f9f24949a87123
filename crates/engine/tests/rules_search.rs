//! The search by depth and the levels under other rules, against the solver and a plain minimax.

mod support;

use quatre_engine::{
    Outcome, Player,
    ladder::Rung,
    rules::{
        AnyGame, Move,
        search::{Level, Scope, Search, Thinking, Verdict},
    },
    solver::{Solver, Task},
};
use rand::{RngExt, seq::IteratorRandom};
use support::{minimax, rng};

fn after(game: &AnyGame, play: Move) -> AnyGame {
    game.after(play).unwrap()
}

/// A game of random moves, of at most `plies`, that is not over.
fn ongoing(rules: &str, plies: usize, seed: u64) -> AnyGame {
    let (mut game, mut rng) = (AnyGame::new(rules.parse().unwrap()), rng(seed));
    for _ in 0..plies {
        let longer = game.legal_moves().map(|play| after(&game, play));
        game = longer
            .filter(|next| next.outcome().is_none())
            .choose(&mut rng)
            .unwrap_or(game.clone());
    }
    game
}

#[test]
fn it_proves_what_a_plain_minimax_does_whatever_its_slices() {
    let mut proofs = 0;
    for (rules, seed) in ["5x4p", "7x6p", "6x5c5p", "8x7", "9x8c5", "4x4"]
        .into_iter()
        .flat_map(|rules| (0..25).map(move |seed| (rules, seed)))
    {
        let game = ongoing(rules, 8 + 2 * seed as usize, seed);
        let mut search = Search::new(&game, Scope::All, 4, 1).unwrap();
        while !search.step(32) {}
        assert_eq!(search.survey().moves.len(), game.legal_moves().count());
        for (play, verdict) in search.survey().moves {
            let value = -minimax(&after(&game, play), 3);
            let plies = 101 - value.unsigned_abs() as usize;
            let proved = Some(verdict)
                .filter(|verdict| matches!(verdict, Verdict::Win(_) | Verdict::Loss(_)));
            let expected = (value != 0).then(|| {
                if value > 0 {
                    Verdict::Win(plies.div_ceil(2))
                } else {
                    Verdict::Loss(plies / 2)
                }
            });
            assert_eq!(proved, expected, "{game} {play}");
            proofs += usize::from(proved.is_some());
        }
    }
    assert!(proofs > 300);
}

#[test]
fn a_search_to_the_end_and_the_strongest_level_give_the_solvers_scores() {
    let mut solver = Solver::new(8).unwrap();
    for (rules, plies) in [("7x6", 18), ("9x5", 24), ("6x7c5", 24), ("9x8", 54)] {
        for game in (0..15).map(|seed| ongoing(rules, plies, seed)) {
            let score = solver.solve(game.position()).get();
            let survey = Search::new(&game, Scope::Best, 99, 8)
                .unwrap()
                .finish(u64::MAX);
            assert_eq!(survey.moves[0].1.score(&game), Some(score.into()), "{game}");
            let choice = Thinking::new(Level::Strongest, &game, &mut rng(0))
                .unwrap()
                .finish(&mut solver);
            assert_eq!(choice.verdict, Some(survey.moves[0].1), "{game}");
            assert_eq!(
                -solver.solve(after(&game, choice.play).position()).get(),
                score,
                "{game}"
            );
        }
    }
}

#[test]
fn the_strongest_level_is_called_perfect_only_where_it_always_solves() {
    let is_perfect = |rules: &str| Level::Strongest.rung(rules.parse().unwrap()) == Rung::PERFECT;
    assert!(["5x4", "6x5", "5x5c5"].into_iter().all(is_perfect));
    assert!(!["8x7", "6x5c5", "5x4p"].into_iter().any(is_perfect));
    let mut thinking =
        Thinking::new(Level::Strongest, &"9x7:".parse().unwrap(), &mut rng(0)).unwrap();
    let mut solver = Solver::new(1).unwrap();
    let choice = std::iter::repeat_with(|| {
        thinking.hurry();
        thinking.step(&mut solver, 1000)
    });
    assert!(matches!(
        choice.take(2).flatten().next().unwrap().verdict,
        Some(Verdict::Estimate(_))
    ));
}

#[test]
fn a_young_child_mostly_beats_chick_on_the_small_board() {
    let (mut solver, mut rng) = (Solver::new(1).unwrap(), rng(3));
    let mut points_against = |level| {
        let half_points = |child: Player| {
            let mut game: AnyGame = "5x4:".parse().unwrap();
            while game.outcome().is_none() {
                let position = game.position();
                let sees = |(side, chance)| {
                    position
                        .winning_moves(side)
                        .iter()
                        .next()
                        .filter(|_| rng.random_bool(chance))
                };
                let seen = [(child, 0.9), (child.opponent(), 0.7)]
                    .into_iter()
                    .find_map(sees);
                let play = match seen {
                    _ if game.turn() != child => {
                        Thinking::new(level, &game, &mut rng)
                            .unwrap()
                            .finish(&mut solver)
                            .play
                    }
                    Some(cell) => position.move_at(cell),
                    None => game.legal_moves().choose(&mut rng).unwrap(),
                };
                game.play(play).unwrap();
            }
            match game.outcome() {
                Some(Outcome::Win(winner)) => 2 * usize::from(winner == child),
                _ => 1,
            }
        };
        Player::BOTH
            .into_iter()
            .cycle()
            .take(400)
            .map(half_points)
            .sum::<usize>()
            / 8
    };
    let [chick, bunny, easy] = [Level::Chick, Level::Bunny, Level::Easy].map(&mut points_against);
    assert!(
        chick >= 60 && chick > bunny && bunny > easy,
        "{chick} {bunny} {easy}"
    );
}

#[test]
fn a_move_that_repeats_a_position_for_the_third_time_is_a_draw() {
    let survey = Search::new(&"7x6p:12p1p212p1".parse().unwrap(), Scope::All, 4, 1)
        .unwrap()
        .finish(u64::MAX);
    assert!(survey.moves.contains(&(Move::Pop(1), Verdict::Draw)));
}
