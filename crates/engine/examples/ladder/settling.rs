//! How soon "At my level" finds a newcomer an even game. Results are drawn from the round robin.

use quatre_engine::{
    SeededRng,
    ladder::{Rating, Rung},
    solver::Verdict,
};
use rand::{RngExt, SeedableRng};

use crate::round_robin::Table;

const NEWCOMERS: u32 = 2000;
const GAMES: usize = 30;

pub fn report(table: &Table) {
    println!("== Points of a newcomer as strong as each rung, at their level");
    let mut rng = SeededRng::seed_from_u64(1);
    for player in Rung::ALL {
        let mut shares = [0.0; GAMES];
        for _ in 0..NEWCOMERS {
            let mut rating = Rating::default();
            for share in &mut shares {
                let opponent = rating.opponent();
                let tally = table[player.index()][opponent.index()];
                let (result, points) = match rng.random_range(0..tally.games()) {
                    game if game < tally.wins => (Verdict::Win, 1.0),
                    game if game < tally.wins + tally.draws => (Verdict::Draw, 0.5),
                    _ => (Verdict::Loss, 0.0),
                };
                *share += 100.0 * points / f64::from(NEWCOMERS);
                rating = rating.after(opponent, result);
            }
        }
        let later = shares[10..].iter().sum::<f64>() / (GAMES - 10) as f64;
        println!(
            "{player}: {:.0}% in game 10, {later:.0}% in games 11 to {GAMES}",
            shares[9]
        );
    }
}
