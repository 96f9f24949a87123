//! The levels Easy, Medium and Hard: alpha-beta minimax with iterative deepening.
//!
//! A [`Search`] keeps its own stack, so it can pause at any node and leave the page responsive.

mod alpha_beta;
mod evaluation;

use rand::{Rng, RngExt};

use self::alpha_beta::AlphaBeta;
pub use self::evaluation::{WIN, evaluate};
use crate::{
    Column, IllegalMove, Level, Position,
    board::{CELL_COUNT, bits},
};

/// How well a [`Search`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    plies: u8,
    careless: bool,
}

impl Strength {
    /// Two plies, and one move in three is a random column.
    pub const EASY: Self = Self {
        plies: 2,
        careless: true,
    };
    /// Four plies.
    pub const MEDIUM: Self = Self::plies(4);
    /// Eight plies.
    pub const HARD: Self = Self::plies(8);

    /// Looks `plies` ahead (at least one) and never plays at random.
    pub const fn plies(plies: u8) -> Self {
        Self {
            plies: if plies == 0 { 1 } else { plies },
            careless: false,
        }
    }

    /// The strength of `level`, if it is one of the three search levels.
    pub const fn of(level: Level) -> Option<Self> {
        match level {
            Level::Easy => Some(Self::EASY),
            Level::Medium => Some(Self::MEDIUM),
            Level::Hard => Some(Self::HARD),
            Level::Perfect | Level::Apprentice => None,
        }
    }
}

/// What a finished [`Search`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The column to play.
    pub column: Column,
    /// Its value for the side to move; `None` when the column was drawn at random.
    pub value: Option<i32>,
    /// How many plies ahead the search looked.
    pub plies: u8,
    /// How many positions it visited.
    pub nodes: u64,
}

/// A search for one move.
///
/// ```
/// use quatre_engine::{Game, SeededRng, search::{Search, Strength}};
/// use rand::SeedableRng;
///
/// let position = "112233".parse::<Game>()?.position();
/// let mut search = Search::new(position, Strength::HARD, &mut SeededRng::seed_from_u64(1))?;
/// let choice = loop {
///     if let Some(choice) = search.step(1000) {
///         break choice;
///     }
/// };
/// assert_eq!(choice.column.number(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Search {
    root: Position,
    max_plies: u8,
    plies: u8,
    /// The moves worth searching, with the previous depth's best first.
    candidates: Vec<Column>,
    searched: usize,
    best_value: i32,
    best: Vec<Column>,
    tie_break: u32,
    tree: AlphaBeta,
    choice: Option<Choice>,
}

impl Search {
    /// Starts a search. Every random draw happens here, so how it is sliced changes nothing.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn new(
        root: Position,
        strength: Strength,
        rng: &mut impl Rng,
    ) -> Result<Self, IllegalMove> {
        let legal: Vec<_> = root.legal_columns().collect();
        if legal.is_empty() {
            return Err(IllegalMove::GameOver);
        }
        let random_move = (strength.careless && rng.next_u32().is_multiple_of(3)).then(|| Choice {
            column: legal[rng.random_range(0..legal.len() as u32) as usize],
            value: None,
            plies: 0,
            nodes: 0,
        });
        let mut search = Self {
            root,
            max_plies: strength.plies.min((CELL_COUNT - root.ply()) as u8),
            plies: 1,
            candidates: candidates(root),
            searched: 0,
            best_value: -WIN,
            best: Vec::new(),
            tie_break: rng.next_u32(),
            tree: AlphaBeta::default(),
            choice: random_move,
        };
        search.enter_candidate();
        Ok(search)
    }

    /// Visits about `budget` more positions, and returns the choice once it is made.
    pub fn step(&mut self, budget: u32) -> Option<Choice> {
        let stop_at = self.tree.nodes() + u64::from(budget);
        while self.choice.is_none() {
            let reply_value = self.tree.run(stop_at)?;
            self.record(-reply_value);
        }
        self.choice
    }

    /// Runs the search to its end.
    pub fn finish(mut self) -> Choice {
        loop {
            if let Some(choice) = self.step(u32::MAX) {
                return choice;
            }
        }
    }

    fn enter_candidate(&mut self) {
        let child = self.root.play_unchecked(self.candidates[self.searched]);
        // The window opens one below the best value, so that a tie is told from a worse move.
        self.tree
            .start(child, self.plies - 1, -WIN, 1 - self.best_value);
    }

    fn record(&mut self, value: i32) {
        if value > self.best_value {
            self.best_value = value;
            self.best.clear();
        }
        if value == self.best_value {
            self.best.push(self.candidates[self.searched]);
        }
        self.searched += 1;
        if self.searched == self.candidates.len() {
            if self.plies == self.max_plies || evaluation::is_decided(self.best_value) {
                self.choice = Some(Choice {
                    column: self.best[self.tie_break as usize % self.best.len()],
                    value: Some(self.best_value),
                    plies: self.plies,
                    nodes: self.tree.nodes(),
                });
                return;
            }
            self.deepen();
        }
        self.enter_candidate();
    }

    fn deepen(&mut self) {
        let leader = self.best[0];
        self.candidates.retain(|&column| column != leader);
        self.candidates.insert(0, leader);
        self.plies += 1;
        self.searched = 0;
        self.best_value = -WIN;
        self.best.clear();
    }
}

/// The wins if there are any, else the blocks, else every move. Facing two threats all moves lose
/// alike, but a player who blocks neither looks broken.
fn candidates(root: Position) -> Vec<Column> {
    let playable = bits::playable(root.occupied_bits());
    let cells = [root.mover_bits(), root.waiter_bits()]
        .into_iter()
        .map(|discs| bits::threats(discs, root.occupied_bits()) & playable)
        .find(|&cells| cells != 0)
        .unwrap_or(playable);
    Column::CENTRE_FIRST
        .into_iter()
        .filter(|column| cells & bits::column(column.index()) != 0)
        .collect()
}
