//! The levels under other rules than the classic ones, which all think in the solver's worker.

use quatre_engine::rules::{AnyGame, search::Level};
use quatre_messages::other_rules::LevelMove;

use super::decision::{Decided, Decision, MoveFailure, Reasoning};
use crate::{platform::random, state::solver::consult};

pub async fn choose(level: Level, game: AnyGame) -> Decided {
    let seed = random::seed() as u32;
    let choice = consult(&LevelMove { game, level, seed }).await;
    let choice = choice.ok().flatten().ok_or(MoveFailure::Worker)?;
    Ok(Decision {
        play: choice.play,
        reasoning: Reasoning::OtherRules(choice),
        remembers: false,
    })
}
