//! Every rung against every other, and the ratings that fit the results best.

use quatre_engine::ladder::Rung;

use crate::players::{Arena, Contestant, Tally};

/// `table[a][b]` holds the results of the rung at index `a` against the one at `b`.
pub type Table = [[Tally; Rung::COUNT]; Rung::COUNT];

/// Rungs further apart than this play a tenth of the games, whose results are all but certain.
const CLOSE: usize = 4;

pub fn play(arena: &mut Arena, games: u32) -> Table {
    let mut table = Table::default();
    for upper in Rung::ALL {
        for lower in Rung::ALL.into_iter().filter(|&lower| lower <= upper) {
            let is_close = upper.index() - lower.index() <= CLOSE;
            let games = if is_close { games } else { games.div_ceil(10) };
            let tally = arena.series(Contestant::Rung(upper), lower, games);
            table[lower.index()][upper.index()] = tally.reversed();
            table[upper.index()][lower.index()] = tally;
        }
    }
    table
}

pub fn report(table: &Table) {
    println!("== Ratings from the round robin, with the first rung's held fixed");
    for (rung, fitted) in Rung::ALL.into_iter().zip(fit(table)) {
        println!("{rung}: measured {fitted:.0}, in use {}", rung.rating());
    }
}

/// The Bradley–Terry fit, by Zermelo's iteration, on Elo's scale.
fn fit(table: &Table) -> [f64; Rung::COUNT] {
    let mut strengths = [1.0; Rung::COUNT];
    for _ in 0..10_000 {
        for (index, row) in table.iter().enumerate() {
            let (mut points, mut weight) = (0.0, 0.0);
            for other in (0..Rung::COUNT).filter(|&other| other != index) {
                points += row[other].points();
                weight += f64::from(row[other].games()) / (strengths[index] + strengths[other]);
            }
            strengths[index] = points / weight;
        }
    }
    strengths.map(|strength: f64| {
        f64::from(Rung::FIRST.rating()) + 400.0 * (strength / strengths[0]).log10()
    })
}
