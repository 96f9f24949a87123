//! A level's choice of a move, as work that can pause.

use rand::{Rng, RngExt, seq::IteratorRandom};
use serde::{Deserialize, Serialize};

use super::{Level, Scope, Search, Verdict};
use crate::{
    coach::Outlook,
    ladder::Rung,
    rules::{AnyGame, BadMove, Move},
    solver::{BestMove, Choosing, Solver, Task},
};

/// What the strongest level gives the solver, and then the search: about half a second each. A count
/// of positions, unlike a clock, lets a seed repeat a move.
const NODES_TO_SOLVE: u64 = 2_000_000;
const NODES_TO_SEARCH: u64 = 4_000_000;
/// The search starts a move again after each pause, so its slices cannot be tiny.
const NODES_IN_A_SLICE: u64 = 30_000;

/// A move, and how it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// The move.
    pub play: Move,
    /// What it gives, unless it is at random.
    pub verdict: Option<Verdict>,
    /// How many plies were looked ahead.
    pub plies: usize,
    /// How many positions were visited.
    pub nodes: u32,
}

/// Finds the move of a [`Level`]. Equal moves are drawn by lot.
pub struct Thinking {
    game: AnyGame,
    level: Level,
    stage: Stage,
    lot: usize,
    nodes: u64,
    /// The count of nodes at which the present stage is given up.
    deadline: u64,
}

enum Stage {
    Careless(Move),
    Solving(Box<Choosing>),
    Searching(Box<Search>),
}

impl Thinking {
    /// Starts on `game`. Every random draw happens here.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn new(level: Level, game: &AnyGame, rng: &mut impl Rng) -> Result<Self, BadMove> {
        let any_move = game.legal_moves().choose(rng).ok_or(BadMove::GameOver)?;
        let stage = match level {
            _ if rng.random_ratio(level.carelessness(), 12) => Stage::Careless(any_move),
            Level::Strongest if !game.rules().has_pops() => Stage::Solving(
                Choosing::new(game.position(), rng)
                    .or(Err(BadMove::GameOver))?
                    .into(),
            ),
            _ => Stage::searching(level, game),
        };
        let is_limited = level == Level::Strongest && level.rung(game.rules()) != Rung::PERFECT;
        Ok(Self {
            game: game.clone(),
            level,
            lot: rng.random::<u32>() as usize,
            nodes: 0,
            deadline: if is_limited { stage.nodes() } else { u64::MAX },
            stage,
        })
    }

    /// Gives up the present stage, if the level has a limit on its time. A slow device calls this by its clock.
    pub fn hurry(&mut self) {
        if self.deadline < u64::MAX {
            self.deadline = self.nodes;
        }
    }

    fn choice(&self, play: Move, verdict: Option<Verdict>, plies: usize) -> Choice {
        Choice {
            play,
            verdict,
            plies,
            nodes: self.nodes.try_into().unwrap_or(u32::MAX),
        }
    }

    fn proved(&self, BestMove { column, score }: BestMove) -> Choice {
        let position = self.game.position();
        let verdict = match Outlook::of(score, position) {
            Outlook::Win(moves) => Verdict::Win(moves.into()),
            Outlook::Loss(moves) => Verdict::Loss(moves.into()),
            _ => Verdict::Draw,
        };
        self.choice(column.into(), Some(verdict), score.plies_left(position))
    }
}

impl Stage {
    const fn nodes(&self) -> u64 {
        match self {
            Self::Solving(_) => NODES_TO_SOLVE,
            Self::Careless(_) | Self::Searching(_) => NODES_TO_SEARCH,
        }
    }

    fn searching(level: Level, game: &AnyGame) -> Self {
        let (plies, megabytes) = level.sight();
        let search = Search::new(game, Scope::Best, plies, megabytes);
        Self::Searching(search.expect("the game is not over").into())
    }
}

impl Task for Thinking {
    type Output = Choice;

    fn run(&mut self, solver: &mut Solver, stop_at: u64) -> Option<Choice> {
        let (before, left) = (solver.nodes(), self.deadline.saturating_sub(self.nodes));
        match &mut self.stage {
            &mut Stage::Careless(play) => Some(self.choice(play, None, 0)),
            Stage::Solving(choosing) => {
                // Once the result is proved, the move that gets it is worth waiting for.
                let left = if choosing.has_score() { u64::MAX } else { left };
                let best = choosing.run(solver, stop_at.min(before.saturating_add(left)));
                self.nodes += solver.nodes() - before;
                if self.nodes >= self.deadline && !choosing.has_score() && best.is_none() {
                    self.stage = Stage::searching(self.level, &self.game);
                    self.deadline = self.nodes + self.stage.nodes();
                }
                best.map(|best| self.proved(best))
            }
            Stage::Searching(search) => {
                let nodes = search.nodes();
                let is_finished = search.step((stop_at - before).min(left).max(NODES_IN_A_SLICE));
                solver.count(search.nodes() - nodes);
                self.nodes += search.nodes() - nodes;
                let survey =
                    (is_finished || self.nodes >= self.deadline).then(|| search.survey())?;
                let (play, verdict) = survey.moves[self.lot % survey.moves.len()];
                Some(self.choice(play, Some(verdict), survey.plies))
            }
        }
    }

    fn progress(&self) -> f32 {
        (self.nodes as f32 / (NODES_TO_SOLVE + NODES_TO_SEARCH) as f32).min(1.0)
    }
}
