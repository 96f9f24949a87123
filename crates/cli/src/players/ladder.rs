use anyhow::Result;
use quatre_engine::{
    Position, SeededRng,
    ladder::{Method, Rung},
    solver::Solver,
};

use super::{Computer, Decision, perfect};

/// A rung of the ladder. Its solver is set up for the first move that needs one.
pub struct RungPlayer {
    rung: Rung,
    solver: Option<Solver>,
}

impl RungPlayer {
    pub fn new(rung: Rung) -> Self {
        Self { rung, solver: None }
    }
}

impl Computer for RungPlayer {
    fn choose(&mut self, position: Position, rng: &mut SeededRng) -> Result<Decision> {
        match (self.rung.method(rng), &mut self.solver) {
            (Method::Search(mut strength), _) => strength.choose(position, rng),
            (Method::Solve, Some(solver)) => Computer::choose(solver, position, rng),
            (Method::Solve, unset) => {
                Computer::choose(unset.insert(perfect::create()?), position, rng)
            }
        }
    }
}
