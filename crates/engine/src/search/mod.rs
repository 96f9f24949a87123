//! How most opponents find a move: alpha-beta minimax with iterative deepening.
//!
//! A [`Search`] keeps its own stack, so it can pause at any node and leave the page responsive.

mod alpha_beta;
mod evaluation;
mod fork;
mod glance;
mod recall;
mod strength;

use rand::{Rng, RngExt};

use self::{alpha_beta::AlphaBeta, strength::Attention};
pub use self::{
    evaluation::{WIN, evaluate},
    glance::glance,
    recall::{Recall, Recalled},
    strength::Strength,
};
use crate::{
    Column, IllegalMove, Position, WIDTH,
    board::{CELL_COUNT, bits},
};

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
    bias: [i32; WIDTH],
    /// The best value at this depth, bias included.
    best_value: i32,
    /// The moves that reach it, each with its true value.
    best: Vec<(Column, i32)>,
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
        let random_move = strength.draws_random_move(rng).then(|| Choice {
            column: legal[rng.random_range(0..legal.len() as u32) as usize],
            value: None,
            plies: 0,
            nodes: 0,
        });
        let search = Self::among(root, strength, rng, |_| true).ok_or(IllegalMove::GameOver)?;
        Ok(Self {
            choice: random_move,
            ..search
        })
    }

    /// A search of the allowed columns in an unfinished game, unless none is worth a look.
    fn among(
        root: Position,
        strength: Strength,
        rng: &mut impl Rng,
        is_allowed: impl Fn(&Column) -> bool,
    ) -> Option<Self> {
        let Attention {
            plies,
            overlooks,
            bias,
        } = strength.draw_attention(root.ply(), rng);
        let mut candidates = candidates(root, overlooks);
        candidates.retain(is_allowed);
        if candidates.is_empty() {
            return None;
        }
        let mut search = Self {
            root,
            max_plies: plies.min((CELL_COUNT - root.ply()) as u8),
            plies: 1,
            candidates,
            bias,
            searched: 0,
            best_value: -WIN,
            best: Vec::new(),
            tie_break: rng.next_u32(),
            tree: AlphaBeta::default(),
            choice: None,
        };
        search.enter_candidate();
        Some(search)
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
        let to_tie = self.best_value - self.bias_on(self.best_value);
        self.tree.start(child, self.plies - 1, -WIN, 1 - to_tie);
    }

    /// What the current candidate's bias adds to `value`: nothing to a forced win or loss.
    fn bias_on(&self, value: i32) -> i32 {
        if evaluation::is_decided(value) {
            0
        } else {
            self.bias[self.candidates[self.searched].index()]
        }
    }

    fn record(&mut self, true_value: i32) {
        let value = true_value + self.bias_on(true_value);
        if value > self.best_value {
            self.best_value = value;
            self.best.clear();
        }
        if value == self.best_value {
            self.best.push((self.candidates[self.searched], true_value));
        }
        self.searched += 1;
        if self.searched == self.candidates.len() {
            if self.plies == self.max_plies || evaluation::is_decided(self.best_value) {
                let (column, value) = self.best[self.tie_break as usize % self.best.len()];
                self.choice = Some(Choice {
                    column,
                    value: Some(value),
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
        let (leader, _) = self.best[0];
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
///
/// A player who `overlooks` the fours considers every move but its wins.
fn candidates(root: Position, overlooks: bool) -> Vec<Column> {
    let playable = bits::playable(root.occupied_bits());
    let [wins, blocks] = [root.mover_bits(), root.waiter_bits()]
        .map(|discs| bits::threats(discs, root.occupied_bits()) & playable);
    let preferred = if overlooks {
        [playable & !wins, wins]
    } else {
        [wins, blocks]
    };
    let cells = preferred
        .into_iter()
        .find(|&cells| cells != 0)
        .unwrap_or(playable);
    Column::CENTRE_FIRST
        .into_iter()
        .filter(|column| cells & bits::column(column.index()) != 0)
        .collect()
}
