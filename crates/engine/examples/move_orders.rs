//! Times the search for an order of moves, on positions made to be hard for it.
//!
//! `cargo run --release -p quatre-engine --example move_orders`

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use quatre_engine::{Cell, Cells, Column, SeededRng, reader::order_moves, rules::Rules};
use rand::{RngExt, SeedableRng, seq::SliceRandom};

const CLIMBS: usize = 4;
const STEPS: usize = 400;

/// From random full boards, it keeps each swap of two discs that makes the search slower.
fn main() -> io::Result<()> {
    let mut rng = SeededRng::seed_from_u64(1);
    let mut cells: Vec<_> = Column::ALL
        .iter()
        .flat_map(|column| column.cells().iter())
        .collect();
    let mut slowest = Duration::ZERO;
    for _ in 0..CLIMBS {
        cells.shuffle(&mut rng);
        let mut record = Duration::ZERO;
        for _ in 0..STEPS {
            let (red, yellow) = (rng.random_range(0..21), rng.random_range(21..42));
            cells.swap(red, yellow);
            // The lesser of two runs leaves out the pauses of a busy machine.
            match time(&cells).min(time(&cells)) {
                taken if taken > record => record = taken,
                _ => cells.swap(red, yellow),
            }
        }
        slowest = slowest.max(record);
    }
    let (count, slowest) = (CLIMBS * STEPS, slowest.as_secs_f64() * 1000.0);
    writeln!(
        io::stdout(),
        "Slowest move order among {count} positions: {slowest:.1} ms"
    )
}

/// The first half of `cells` is Red's.
fn time(cells: &[Cell]) -> Duration {
    let [red, yellow] =
        [&cells[..21], &cells[21..]].map(|half| half.iter().copied().collect::<Cells>());
    let start = Instant::now();
    _ = std::hint::black_box(order_moves(Rules::CLASSIC, [red, yellow]));
    start.elapsed()
}
