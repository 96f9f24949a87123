use anyhow::Result;
use quatre_engine::{
    Game, Position, SeededRng,
    ladder::{Method, Rung},
    solver::Solver,
};

use super::{Computer, Decision, perfect, searcher};

/// A rung of the ladder. Its solver is set up for the first move that needs one.
pub struct RungPlayer {
    rung: Rung,
    lost: Vec<Game>,
    solver: Option<Solver>,
}

impl RungPlayer {
    pub fn new(rung: Rung, lost: Vec<Game>) -> Self {
        Self {
            rung,
            lost: if rung.remembers() { lost } else { Vec::new() },
            solver: None,
        }
    }
}

impl Computer for RungPlayer {
    fn choose(&mut self, position: Position, rng: &mut SeededRng) -> Result<Decision> {
        match (self.rung.method(rng), &mut self.solver) {
            (Method::Search(strength), _) => searcher::choose(position, strength, &self.lost, rng),
            (Method::Solve, Some(solver)) => Computer::choose(solver, position, rng),
            (Method::Solve, unset) => {
                Computer::choose(unset.insert(perfect::create()?), position, rng)
            }
        }
    }
}
