//! The search, against the classic solver and a plain minimax.

use quatre_engine::{Outcome, SeededRng, solver::Solver};
use quatre_rules::{
    AnyGame, Move,
    search::{Level, Scope, Search, Verdict, first_blunder, solve},
};
use rand::{SeedableRng, seq::IteratorRandom};

fn after(game: &AnyGame, play: Move) -> AnyGame {
    let mut next = game.clone();
    next.play(play).unwrap();
    next
}

/// A game of random moves, of at most `plies`, that is not over.
fn ongoing(rules: &str, plies: usize, seed: u64) -> AnyGame {
    let (mut game, mut rng) = (
        AnyGame::new(rules.parse().unwrap()),
        SeededRng::seed_from_u64(seed),
    );
    for _ in 0..plies {
        let longer = game.legal_moves().map(|play| after(&game, play));
        game = longer
            .filter(|next| next.outcome().is_none())
            .choose(&mut rng)
            .unwrap_or(game.clone());
    }
    game
}

/// For the side to move: 100 less the plies to a forced win within `plies`, the negative for a loss, or else 0.
fn minimax(game: &AnyGame, plies: usize) -> i32 {
    match game.outcome() {
        Some(Outcome::Win(winner)) => {
            if winner == game.turn() {
                100
            } else {
                -100
            }
        }
        _ if plies == 0 => 0,
        _ => game
            .legal_moves()
            .map(|play| -minimax(&after(game, play), plies - 1))
            .max()
            .map_or(0, |best| best - best.signum()),
    }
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
fn on_the_classic_board_it_gives_the_solvers_scores() {
    let mut solver = Solver::new(8).unwrap();
    for game in (0..60).map(|seed| ongoing("7x6", 18, seed)) {
        let score = Some(
            solver
                .solve(game.classic().unwrap().position())
                .get()
                .into(),
        );
        assert_eq!(solve(&game, 8).unwrap().0.score(&game), score, "{game}");
        assert_eq!(
            Level::Strongest
                .search(&game)
                .unwrap()
                .finish(u64::MAX)
                .moves[0]
                .1
                .score(&game),
            score,
            "{game}"
        );
    }
}

#[test]
fn small_boards_have_their_known_results() {
    for (rules, verdict) in [
        ("4x4:", Verdict::Draw),
        ("5x4:", Verdict::Draw),
        ("6x4:", Verdict::Loss(12)),
        ("6x5:", Verdict::Draw),
    ] {
        assert_eq!(
            solve(&rules.parse().unwrap(), 32).unwrap().0,
            verdict,
            "{rules}"
        );
    }
}

#[test]
fn a_move_that_repeats_a_position_for_the_third_time_is_a_draw() {
    let survey = Search::new(&"7x6p:12p1p212p1".parse().unwrap(), Scope::All, 4, 1)
        .unwrap()
        .finish(u64::MAX);
    assert!(survey.moves.contains(&(Move::Pop(1), Verdict::Draw)));
}

#[test]
fn a_review_finds_the_move_that_lost_even_beyond_its_own_sight() {
    // Yellow's second move leaves Red an open two.
    let game: AnyGame = "8x7:4455673".parse().unwrap();
    for plies in [2, 6] {
        let survey = |ply| {
            (
                ply,
                Search::new(&game.prefix(ply), Scope::All, plies, 1)
                    .unwrap()
                    .finish(u64::MAX),
            )
        };
        let blunder = first_blunder(&game, &[5, 3, 1].map(survey)).unwrap();
        assert_eq!((blunder.ply, blunder.lost_in), (3, 2));
        assert!(plies == 2 || matches!(blunder.better.0, Move::Drop(2 | 5)));
    }
}
