use anyhow::Result;
use quatre_engine::{
    Game, Position, SeededRng,
    search::{Recall, Strength},
};

use super::Decision;

pub fn choose(
    position: Position,
    strength: Strength,
    lost: &[Game],
    rng: &mut SeededRng,
) -> Result<Decision> {
    let recalled = Recall::new(position, strength, lost, rng)?.finish();
    let choice = recalled.choice;
    let mut reasoning = match choice.value {
        Some(value) => format!(
            "value {value}, {} plies, {} nodes",
            choice.plies, choice.nodes
        ),
        None => "a random column".to_owned(),
    };
    if recalled.leaves_line {
        reasoning.push_str("; leaves a lost game");
    }
    Ok(Decision {
        column: choice.column,
        reasoning,
    })
}
