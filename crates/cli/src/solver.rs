use anyhow::Result;
use quatre_engine::{
    IllegalMove,
    coach::{Budget, Known},
    rules::{AnyGame, AnyPosition},
    solver::{Book, Solver},
};

/// The options that set up a solver.
#[derive(clap::Args)]
pub struct SolverOptions {
    /// Search even the first plies, which can take a minute
    #[arg(long)]
    no_book: bool,
    /// The size of the table of known positions, in megabytes
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_TABLE_MB)]
    pub table_mb: usize,
}

impl SolverOptions {
    pub fn create(&self) -> Result<Solver> {
        let mut solver = Solver::new(self.table_mb)?;
        if !self.no_book {
            solver.set_book(Book::embedded());
        }
        Ok(solver)
    }
}

/// The position of `game`, if there is still a move to find.
pub fn ongoing(game: &AnyGame) -> Result<AnyPosition, IllegalMove> {
    match game.outcome() {
        Some(_) => Err(IllegalMove::GameOver),
        None => Ok(game.position()),
    }
}

/// What the coach starts from. A command can wait several times longer than a page.
pub fn known_about(game: &AnyGame, Budget(nodes): Budget) -> Known {
    Known::about(game, Budget(4 * nodes))
}
