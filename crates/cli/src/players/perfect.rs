use anyhow::Result;
use quatre_engine::{
    Position, SeededRng,
    solver::{Book, Solver},
};

use super::{Computer, Decision};

pub fn create() -> Result<Solver> {
    let mut solver = Solver::with_table_up_to(Solver::DEFAULT_TABLE_MB)?;
    solver.set_book(Book::embedded());
    Ok(solver)
}

impl Computer for Solver {
    fn choose(&mut self, position: Position, rng: &mut SeededRng) -> Result<Decision> {
        let nodes_before = self.nodes();
        let best = Solver::choose(self, position, rng)?;
        Ok(Decision {
            column: best.column,
            reasoning: format!(
                "score {}, {} nodes",
                best.score,
                self.nodes() - nodes_before
            ),
        })
    }
}
