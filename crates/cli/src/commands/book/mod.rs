//! Builds the opening book from public scores, and checks it with the solver.

mod source;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use quatre_engine::{
    Game, SeededRng,
    solver::{Book, Solver},
};
use rand::seq::IteratorRandom;

use self::source::Source;
use crate::seed::Seed;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Derive the book from the scores at ply 12 of the package bitbully-databases
    Build {
        /// The package's book_12ply_distances.dat
        source: PathBuf,
        /// The file to write
        output: PathBuf,
    },
    /// Solve a random sample of the built-in book's positions without it, and compare
    Check {
        /// How many positions to solve
        #[arg(long, value_name = "N", default_value_t = 2000)]
        positions: u32,
        #[command(flatten)]
        seed: Seed,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Build { source, output } => build(&source, &output)?,
            Self::Check { positions, seed } => check(positions, &mut seed.rng())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn build(source: &Path, output: &Path) -> Result<()> {
    let mut source = Source::read(source).with_context(|| source.display().to_string())?;
    let bytes = Book::build(|position| source.score(position))?.to_bytes();
    Book::from_bytes(&bytes)?;
    fs::write(output, &bytes).with_context(|| output.display().to_string())?;
    writeln!(io::stdout(), "{}: {} bytes", output.display(), bytes.len())?;
    Ok(())
}

/// Draws from the deepest ply: the tests hold every shallower score against the next ply's.
fn check(positions: u32, rng: &mut SeededRng) -> Result<()> {
    let (book, mut solver) = (Book::embedded(), Solver::new(Solver::DEFAULT_TABLE_MB)?);
    for _ in (0..positions).progress() {
        let game = stored_game(rng)?;
        let score = solver.solve(game.position());
        ensure!(
            book.score(game.position()) == Some(score),
            "{game}: the solver finds {score}, and the book differs"
        );
    }
    writeln!(io::stdout(), "{positions} of {positions} scores match")?;
    Ok(())
}

/// A random game whose score really is read from the file.
fn stored_game(rng: &mut SeededRng) -> Result<Game> {
    let mut game = Game::new();
    while game.ply() < Book::PLIES || !Book::stores(game.position()) {
        match game.position().legal_columns().choose(rng) {
            Some(column) if game.ply() < Book::PLIES => game.play(column)?,
            _ => game = Game::new(),
        }
    }
    Ok(game)
}
