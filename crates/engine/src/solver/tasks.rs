//! The questions a solver answers, each as work that can pause.

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{
    ColumnScores, Score, Solver,
    layout::{Classic, Wide},
    node::{Bounds, Node},
    proof::Proof,
};
use crate::{Cell, Column, IllegalMove, rules::AnyPosition, sorted::sorted};

/// A question being answered. It keeps its own stack, so it can be dropped at any time, and
/// several can take turns on one solver. How it is sliced changes neither answer nor node count.
pub trait Task: Sized {
    /// The answer.
    type Output;

    /// Works until the answer is known or [`Solver::nodes`] reaches `stop_at`.
    fn run(&mut self, solver: &mut Solver, stop_at: u64) -> Option<Self::Output>;

    /// A rough share of the work done, from 0 to 1. It never goes down.
    fn progress(&self) -> f32;

    /// Visits about `budget` more positions, and returns the answer once it is known.
    fn step(&mut self, solver: &mut Solver, budget: u32) -> Option<Self::Output> {
        self.run(solver, solver.nodes + u64::from(budget))
    }

    /// Runs to the end.
    fn finish(mut self, solver: &mut Solver) -> Self::Output {
        loop {
            if let Some(answer) = self.run(solver, u64::MAX) {
                return answer;
            }
        }
    }
}

/// A proof in the layout that suits its board.
#[derive(Debug)]
enum AnyProof {
    Classic(Box<Proof<Classic>>),
    Wide(Box<Proof<Wide>>),
}

impl AnyProof {
    fn new(position: AnyPosition, target: i8) -> Self {
        match position.classic() {
            Some(position) => {
                Self::Classic(Proof::new(Classic, Node::classic(position), target).into())
            }
            None => {
                let layout = Wide::of(position.rules());
                Self::Wide(Proof::new(layout, Node::wide(&layout, position), target).into())
            }
        }
    }

    fn run(&mut self, Solver { table, nodes, .. }: &mut Solver, stop_at: u64) -> Option<i8> {
        match self {
            Self::Classic(proof) => proof.run(table, nodes, stop_at),
            Self::Wide(proof) => proof.run(table, nodes, stop_at),
        }
    }
}

/// Finds the score of a position, by proofs that narrow its bounds.
#[derive(Debug)]
pub struct Solving {
    position: AnyPosition,
    bounds: Bounds,
    proof: Option<AnyProof>,
}

impl Solving {
    /// Starts on `position`, finished or not.
    ///
    /// # Panics
    ///
    /// If its rules have pops, like every task: such a game has no end to search to.
    pub fn new(position: impl Into<AnyPosition>) -> Self {
        Self::within(position, Score::MIN, Score::MAX)
    }

    /// Finds the score clamped to `lowest..=highest`, which is quicker: -1 to 1 gives the verdict.
    pub fn within(position: impl Into<AnyPosition>, lowest: Score, highest: Score) -> Self {
        let position = position.into();
        assert!(!position.rules().has_pops(), "PopOut cannot be solved");
        let layout = Wide::of(position.rules());
        let Bounds { lower, upper } = Node::wide(&layout, position).bounds_at_a_glance(&layout);
        let clamp = |bound: i8| bound.max(lowest.0).min(highest.0);
        Self {
            position,
            bounds: Bounds {
                lower: clamp(lower),
                upper: clamp(upper),
            },
            proof: None,
        }
    }

    /// Finds `limit` if the score is no higher, and else the score just above `limit`.
    pub fn at_most(position: impl Into<AnyPosition>, limit: Score) -> Self {
        Self::within(position, limit, Score(limit.0 + 1))
    }

    /// The least and the most that its answer can be, by what is proved so far.
    pub const fn bounds(&self) -> (Score, Score) {
        (Score(self.bounds.lower), Score(self.bounds.upper))
    }

    /// The score to try to reach next. Far from a draw proofs are short, so the bound that is
    /// farther out moves in first, by small strides.
    fn next_target(&self) -> i8 {
        let Bounds { lower, upper } = self.bounds;
        let stride = ((upper.max(-lower) + 1) / 2).min(3);
        if upper >= -lower {
            (upper + 1 - stride).max(lower + 1)
        } else {
            (lower + stride).min(upper)
        }
    }
}

impl Task for Solving {
    type Output = Score;

    fn run(&mut self, solver: &mut Solver, stop_at: u64) -> Option<Score> {
        if let Some(book) = &solver.book
            && let Some(score) = (self.position.classic()).and_then(|position| book.score(position))
        {
            return Some(Score(score.0.clamp(self.bounds.lower, self.bounds.upper)));
        }
        while self.bounds.lower < self.bounds.upper {
            let target = self.next_target();
            let proof = self
                .proof
                .get_or_insert_with(|| AnyProof::new(self.position, target));
            let bound = proof.run(solver, stop_at)?;
            self.proof = None;
            if bound >= target {
                self.bounds.lower = bound.min(self.bounds.upper);
            } else {
                self.bounds.upper = bound.max(self.bounds.lower);
            }
        }
        Some(Score(self.bounds.lower))
    }

    fn progress(&self) -> f32 {
        // The last proofs, nearest the score, are by far the longest.
        1.0 / f32::from(1 + self.bounds.upper - self.bounds.lower)
    }
}

/// Finds the score of every column.
#[derive(Debug)]
pub struct Analysis {
    /// The columns left to do, last first.
    pending: Vec<(Column, Solving)>,
    scores: ColumnScores,
}

impl Analysis {
    /// Starts on `position`. A finished game has no score in any column.
    pub fn new(position: impl Into<AnyPosition>) -> Self {
        let position = position.into();
        let moves = sorted(position.moves().iter(), |&cell| {
            position.rules().off_centre(cell)
        });
        let reply = |cell: Cell| (cell.column(), Solving::new(position.play_at(cell)));
        Self {
            pending: moves.into_iter().rev().map(reply).collect(),
            scores: vec![None; position.rules().width()],
        }
    }
}

impl Task for Analysis {
    type Output = ColumnScores;

    fn run(&mut self, solver: &mut Solver, stop_at: u64) -> Option<ColumnScores> {
        while let Some((column, reply)) = self.pending.last_mut() {
            self.scores[column.index()] = Some(-reply.run(solver, stop_at)?);
            self.pending.pop();
        }
        Some(self.scores.clone())
    }

    fn progress(&self) -> f32 {
        let done = self.scores.iter().flatten().count() as f32;
        self.pending.last().map_or(1.0, |(_, reply)| {
            (done + reply.progress()) / (done + self.pending.len() as f32)
        })
    }
}

/// A move that no other beats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestMove {
    /// The column to play.
    pub column: Column,
    /// Its score, which is the position's.
    pub score: Score,
}

/// Finds the move of the level Perfect: the quickest win, else a draw, else the slowest loss.
/// Equal moves are equally likely.
#[derive(Debug)]
pub struct Choosing {
    position: AnyPosition,
    root: Solving,
    /// The moves not ruled out yet, shuffled: the last one that keeps the score is played.
    candidates: Vec<Cell>,
    check: Option<Solving>,
}

impl Choosing {
    /// Starts on `position`. Every random draw happens here.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn new(position: impl Into<AnyPosition>, rng: &mut impl Rng) -> Result<Self, IllegalMove> {
        let position = position.into();
        let mut candidates: Vec<_> = position.moves().iter().collect();
        if candidates.is_empty() {
            return Err(IllegalMove::GameOver);
        }
        // Facing two threats all moves lose alike, but a player who blocks neither looks broken.
        let [wins, blocks] = [position.turn(), position.turn().opponent()]
            .map(|player| position.winning_moves(player));
        if wins.is_empty() && !blocks.is_empty() {
            candidates.retain(|&cell| blocks.contains(cell));
        }
        candidates.shuffle(rng);
        Ok(Self {
            position,
            root: Solving::new(position),
            candidates,
            check: None,
        })
    }

    /// Whether the position's score is known, so that all that is left is to find a move which gets it.
    pub fn has_score(&self) -> bool {
        self.root.bounds.lower == self.root.bounds.upper
    }
}

impl Task for Choosing {
    type Output = BestMove;

    fn run(&mut self, solver: &mut Solver, stop_at: u64) -> Option<BestMove> {
        let score = self.root.run(solver, stop_at)?;
        while let [_, .., cell] = self.candidates[..] {
            let check = self
                .check
                .get_or_insert_with(|| Solving::at_most(self.position.play_at(cell), -score));
            if check.run(solver, stop_at)? == -score {
                let column = cell.column();
                return Some(BestMove { column, score });
            }
            self.check = None;
            self.candidates.pop();
        }
        let column = self.candidates[0].column();
        Some(BestMove { column, score })
    }

    fn progress(&self) -> f32 {
        let ruled_out = self.position.moves().len() - self.candidates.len();
        (self.root.progress() + ruled_out as f32 / self.position.rules().width() as f32) / 2.0
    }
}
