//! The positions to race on: Pascal Pons's benchmark sets, or generated ones of the same kinds.

use std::{
    fs,
    ops::{Range, RangeInclusive},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use quatre_engine::{Game, Position, SeededRng, solver::Solver};
use rand::{SeedableRng, seq::IteratorRandom};

/// A game and its exact score.
pub type Scored = (Game, i8);

/// A kind of position.
pub struct Set {
    pub name: &'static str,
    /// How many positions to solve.
    pub count: usize,
    /// The discs on the board.
    plies: RangeInclusive<usize>,
    /// The discs still to be dropped under perfect play.
    plies_left: Range<usize>,
}

pub const SETS: [Set; 5] = [
    Set::new("middle-easy", 500, 15..=28, 0..14),
    Set::new("middle-medium", 500, 15..=28, 14..28),
    Set::new("begin-easy", 500, 6..=14, 0..14),
    Set::new("begin-medium", 200, 6..=14, 14..28),
    Set::new("begin-hard", 12, 6..=14, 28..42),
];

impl Set {
    const fn new(
        name: &'static str,
        count: usize,
        plies: RangeInclusive<usize>,
        plies_left: Range<usize>,
    ) -> Self {
        Self {
            name,
            count,
            plies,
            plies_left,
        }
    }

    /// Reads the set's file in `folder`, which has a game and its score on each line.
    pub fn read(&self, folder: &Path) -> Result<Vec<Scored>> {
        let path = folder.join(self.name).with_extension("txt");
        let read = || {
            let text = fs::read_to_string(&path)?;
            let lines = text.lines().take(self.count).map(|line| {
                let (game, score) = line.split_once(' ').context("a line has no score")?;
                Ok((game.parse()?, score.trim().parse()?))
            });
            let set = lines.collect::<Result<Vec<_>>>()?;
            ensure!(set.len() == self.count, "under {} lines", self.count);
            Ok(set)
        };
        read().with_context(|| path.display().to_string())
    }

    /// The same seeded random positions at every run, scored by `solver`.
    pub fn generate(&self, solver: &mut Solver) -> Vec<Scored> {
        let mut rng = SeededRng::seed_from_u64(1);
        (self.plies.clone().cycle())
            .filter_map(|plies| {
                let game = quiet_game(plies, &mut rng)?;
                let score = solver.solve(game.position());
                (self.plies_left.contains(&score.plies_left(game.position())))
                    .then(|| (game, score.get()))
            })
            .take(self.count)
            .collect()
    }
}

/// A random game in which nobody has had a win in one, unless it runs out of such moves.
fn quiet_game(plies: usize, rng: &mut SeededRng) -> Option<Game> {
    let is_quiet = |next: Position| (next.threats(next.turn()) & next.playable()).is_empty();
    let mut game = Game::new();
    for _ in 0..plies {
        let position = game.position();
        let column = (position.legal_columns())
            .filter(|&column| position.play(column).is_ok_and(is_quiet))
            .choose(rng)?;
        game.play(column).ok()?;
    }
    Some(game)
}
