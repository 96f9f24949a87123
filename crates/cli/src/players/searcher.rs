use anyhow::Result;
use quatre_engine::{
    Position, SeededRng,
    search::{Search, Strength},
};

use super::{Computer, Decision};

impl Computer for Strength {
    fn choose(&mut self, position: Position, rng: &mut SeededRng) -> Result<Decision> {
        let choice = Search::new(position, *self, rng)?.finish();
        let reasoning = match choice.value {
            Some(value) => format!(
                "value {value}, {} plies, {} nodes",
                choice.plies, choice.nodes
            ),
            None => "a random column".to_owned(),
        };
        Ok(Decision {
            column: choice.column,
            reasoning,
        })
    }
}
