//! The levels under other rules than the classic ones, which all search in the solver's worker.

use quatre_messages::other_rules::{Purpose, SurveyOf};
use quatre_rules::{AnyGame, search::Level};

use super::decision::{Decided, Decision, MoveFailure, Reasoning};
use crate::{platform::random, state::solver::consult};

pub async fn choose(level: Level, game: AnyGame) -> Decided {
    let question = SurveyOf {
        game,
        purpose: Purpose::Move(level),
    };
    let survey = consult(&question).await.or(Err(MoveFailure::Worker))?;
    let (play, verdict) = level
        .choose(&question.game, &survey, &mut random::rng())
        .ok_or(MoveFailure::Worker)?;
    Ok(Decision {
        play,
        reasoning: Reasoning::OtherRules {
            verdict,
            plies: survey.plies,
            nodes: survey.nodes,
        },
        remembers: false,
    })
}
