//! The exact solver for every board without pops, and the level Perfect.
//!
//! A [`Solver`] holds what is remembered from one question to the next. Each question is a
//! [`Task`], which can pause at any node; the solver's own methods run one to its end.

mod book;
mod children;
mod follow_up;
mod frame;
mod history;
mod horizon;
mod layout;
mod node;
mod ordering;
mod proof;
mod score;
mod table;
mod tasks;
#[cfg(test)]
mod tests;

use rand::Rng;

use self::table::Table;
pub use self::{
    book::{Book, BookError},
    score::{Score, Verdict},
    table::TableError,
    tasks::{Analysis, BestMove, Choosing, Solving, Task},
};
use crate::{IllegalMove, rules::AnyPosition};

/// The score that the side to move gets by playing each column; `None` where it cannot play.
pub type ColumnScores = Vec<Option<Score>>;

/// Finds the truth about positions.
///
/// ```
/// use quatre_engine::{Game, solver::Solver};
///
/// let mut solver = Solver::new(1)?;
/// let position = "4455".parse::<Game>()?.position();
/// assert_eq!(solver.solve(position).get(), 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    table: Table,
    book: Option<Book>,
    nodes: u64,
}

impl Solver {
    /// The size of table that suits most uses, in megabytes.
    pub const DEFAULT_TABLE_MB: usize = 64;

    /// A solver with a table of `table_mb` megabytes (of 2²⁰ bytes) and no book.
    ///
    /// # Errors
    ///
    /// If the size is out of range or the memory is refused.
    pub fn new(table_mb: usize) -> Result<Self, TableError> {
        Ok(Self {
            table: Table::new(table_mb)?,
            book: None,
            nodes: 0,
        })
    }

    /// Like [`new`](Self::new), but halves the table until the memory is granted.
    ///
    /// # Errors
    ///
    /// If even one megabyte is refused.
    pub fn with_table_up_to(table_mb: usize) -> Result<Self, TableError> {
        match Self::new(table_mb) {
            Err(_) if table_mb > 1 => Self::with_table_up_to(table_mb / 2),
            result => result,
        }
    }

    /// Answers from `book` from now on. Without one, the first plies take up to a minute.
    pub fn set_book(&mut self, book: Book) {
        self.book = Some(book);
    }

    /// Whether `position` is early enough for the book, and there is none yet.
    pub fn needs_book(&self, position: AnyPosition) -> bool {
        self.book.is_none() && position.rules().is_classic() && position.ply() <= Book::PLIES
    }

    /// The size of the table, in megabytes.
    pub fn table_mb(&self) -> usize {
        self.table.megabytes()
    }

    /// How many positions this solver has visited in all.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts positions that were visited on its behalf.
    pub(crate) fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Empties the table.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// The score of `position`, finished or not.
    pub fn solve(&mut self, position: impl Into<AnyPosition>) -> Score {
        Solving::new(position).finish(self)
    }

    /// The score of each column of `position`: all `None` once the game is over.
    pub fn analyze(&mut self, position: impl Into<AnyPosition>) -> ColumnScores {
        Analysis::new(position).finish(self)
    }

    /// The move of the level Perfect: see [`Choosing`].
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn choose(
        &mut self,
        position: impl Into<AnyPosition>,
        rng: &mut impl Rng,
    ) -> Result<BestMove, IllegalMove> {
        Ok(Choosing::new(position, rng)?.finish(self))
    }
}
