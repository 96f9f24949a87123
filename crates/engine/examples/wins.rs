//! Prints different games that Red wins against Hard, by any moves that keep the win.
//!
//! `cargo run --release -p quatre-engine --example wins -- COUNT SEED`

use std::{
    collections::HashSet,
    env,
    error::Error,
    io::{self, Write},
};

use quatre_engine::{
    Column, Game, Player, SeededRng,
    coach::Known,
    search::{Search, Strength},
    solver::{Book, Solver},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

const TABLE_MB: usize = 64;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [count, seed] = &arguments[..] else {
        return Err("expected a number of games and a seed".into());
    };
    let (count, mut rng) = (count.parse()?, SeededRng::seed_from_u64(seed.parse()?));
    let (mut solver, mut wins) = (Solver::new(TABLE_MB)?, HashSet::new());
    solver.set_book(Book::embedded());
    while wins.len() < count {
        let mut game = Game::new();
        while game.outcome().is_none() {
            let position = game.position();
            game.play(match position.turn() {
                Player::Red => {
                    let good =
                        Known::default().complete(&mut solver, |known| known.sound_moves(position));
                    let good: Vec<_> = good.iter().map(|cell| cell.column()).collect();
                    *good.choose(&mut rng).ok_or("Red has no move")?
                }
                // Left to itself, Hard would repeat a handful of openings.
                Player::Yellow if game.ply() == 1 => {
                    Column::ALL[rng.random_range(0..Column::ALL.len())]
                }
                Player::Yellow => {
                    Search::new(position, Strength::HARD, &mut rng)?
                        .finish()
                        .column
                }
            })?;
        }
        if wins.insert(game.clone()) {
            writeln!(io::stdout(), "{game}")?;
        }
    }
    Ok(())
}
