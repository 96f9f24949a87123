//! The rungs and the rating. `bench/levels.sh` measures the steps between the rungs.

mod support;

use quatre_engine::{
    Column, Level, Position, SeededRng,
    ladder::{Method, Rating, Rung},
    search::Search,
    solver::{Book, Solver, Verdict},
};
use rand::RngExt;
use support::{ongoing_game, position, rng};

fn choose(rung: Rung, position: Position, solver: &mut Solver, rng: &mut SeededRng) -> Column {
    match rung.method(rng) {
        Method::Search(strength) => {
            Search::new(position, strength, rng)
                .unwrap()
                .finish()
                .column
        }
        Method::Solve => solver.choose(position, rng).unwrap().column,
    }
}

fn solver() -> Solver {
    let mut solver = Solver::new(4).unwrap();
    solver.set_book(Book::embedded());
    solver
}

#[test]
fn the_levels_keep_their_names_and_order() {
    let levels: Vec<_> = Rung::ALL.into_iter().filter_map(Rung::level).collect();
    assert_eq!(levels, Level::ALL[..4]);
    assert!(Rung::ALL.is_sorted_by(|lower, upper| lower.rating() < upper.rating()));
    for name in ["0", "13", "-1", "apprentice", ""] {
        assert_eq!(Rung::named(name), None);
    }
}

#[test]
fn from_medium_up_no_win_or_block_is_missed() {
    let (mut solver, mut checked) = (solver(), 0);
    for seed in 0..400 {
        let position = ongoing_game(seed, 22 + seed as usize % 14).position();
        let fours = [position.turn(), position.turn().opponent()]
            .map(|player| position.threats(player) & position.playable());
        let Some(needed) = fours.into_iter().find(|cells| !cells.is_empty()) else {
            continue;
        };
        for rung in Rung::ALL.into_iter().filter(|&rung| rung >= Rung::MEDIUM) {
            let column = choose(rung, position, &mut solver, &mut rng(seed));
            assert!(
                needed.contains(position.landing(column).unwrap()),
                "rung {rung}, seed {seed}"
            );
        }
        checked += 1;
    }
    assert!(checked > 100);
}

#[test]
fn the_first_rung_overlooks_threats_but_seldom_plays_on_an_edge() {
    let (mut solver, mut rng) = (solver(), rng(1));
    let mut count = |moves, columns: &[u8]| {
        (0..400)
            .map(|_| choose(Rung::FIRST, position(moves), &mut solver, &mut rng))
            .filter(|column| columns.contains(&column.number()))
            .count()
    };
    assert!((60..240).contains(&count("14141", &[1])));
    assert!(count("4453", &[1, 7]) < 400 / 8);
}

#[test]
fn the_rungs_that_search_remember_from_medium_up() {
    let remembering = Rung::ALL.into_iter().filter(|rung| rung.remembers());
    assert!(remembering.map(Rung::number).eq(7..=11));
}

#[test]
fn a_newcomer_of_any_strength_has_even_games_after_ten() {
    let mut rng = rng(1);
    for player in Rung::ALL {
        let mut wins = 0;
        for _ in 0..200 {
            let mut rating = Rating::default();
            for game in 0..15 {
                let opponent = rating.opponent();
                let gap = f64::from(opponent.rating()) - f64::from(player.rating());
                let has_won = rng.random_bool(1.0 / (1.0 + 10_f64.powf(gap / 400.0)));
                wins += u32::from(has_won && game >= 10);
                rating = rating.after(opponent, if has_won { Verdict::Win } else { Verdict::Loss });
            }
        }
        assert!((350..=650).contains(&wins), "rung {player}: {wins} of 1000");
    }
}

#[test]
fn a_win_never_lowers_the_rating_and_a_loss_never_raises_it() {
    let mut rng = rng(2);
    let mut rating = Rating::default();
    for _ in 0..5000 {
        let rung = Rung::ALL[rng.random_range(0..Rung::COUNT)];
        let [lost, drawn, won] =
            [Verdict::Loss, Verdict::Draw, Verdict::Win].map(|result| rating.after(rung, result));
        assert!([lost, rating, won].map(Rating::points).is_sorted());
        assert!([lost, drawn, won].map(Rating::points).is_sorted());
        rating = [lost, drawn, won][rng.random_range(0..3)];
        assert!((100..4000).contains(&rating.points()));
    }
}
