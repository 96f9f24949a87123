//! Prints different games that a player who looks two to five plies ahead lost to Hard.
//!
//! `cargo run --release -p quatre-engine --example losses -- COUNT SEED`

use std::{
    collections::HashSet,
    env,
    error::Error,
    io::{self, Write},
};

use quatre_engine::{
    Column, Game, Outcome, Player, SeededRng,
    search::{Search, Strength},
};
use rand::{RngExt, SeedableRng};

/// Without a random start, the two would repeat a handful of games.
const RANDOM_PLIES: usize = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [count, seed] = &arguments[..] else {
        return Err("expected a number of games and a seed".into());
    };
    let (count, mut rng) = (count.parse()?, SeededRng::seed_from_u64(seed.parse()?));
    let mut losses = HashSet::new();
    while losses.len() < count {
        let learner = Player::BOTH[losses.len() % 2];
        let game = play(learner, &mut rng)?;
        if game.outcome() == Some(Outcome::Win(learner.opponent())) && losses.insert(game.clone()) {
            writeln!(io::stdout(), "{game}")?;
        }
    }
    Ok(())
}

fn play(learner: Player, rng: &mut SeededRng) -> Result<Game, Box<dyn Error>> {
    let (mut game, sight) = (Game::new(), Strength::plies(rng.random_range(2..=5)));
    while game.outcome().is_none() {
        let position = game.position();
        let column = if game.ply() < RANDOM_PLIES {
            Column::ALL[rng.random_range(0..Column::ALL.len())]
        } else if position.turn() == learner {
            Search::new(position, sight, rng)?.finish().column
        } else {
            Search::new(position, Strength::HARD, rng)?.finish().column
        };
        game.play(column)?;
    }
    Ok(game)
}
