use std::sync::Arc;

use quatre_messages::{
    coach::HintFor,
    other_rules::{Purpose, SurveyOf},
};
use quatre_rules::AnyGame;

use super::marks::Drawing;
use crate::{
    coach::{
        draw_hint,
        words::{hints, surveys},
    },
    state::solver::consult,
};

/// A sentence in whichever language is current when it is called.
type Sentence = Arc<dyn Fn() -> String + Send + Sync>;

/// The coach's hint about one position, ready to be said and drawn.
#[derive(Clone)]
pub struct Advice {
    /// The idea or the danger, without the column.
    pub nudge: Sentence,
    /// The column, and why.
    pub answer: Sentence,
    pub marks: Drawing,
}

impl Advice {
    /// The hint for `game`, unless the coach cannot be reached.
    pub async fn about(game: AnyGame) -> Option<Self> {
        let Some(game) = game.classic() else {
            return Self::under_other_rules(game).await;
        };
        let hint = consult(&HintFor(game.clone(), 0)).await.ok()??;
        let (position, nudged) = (game.position(), hint.clone());
        Some(Self {
            marks: Drawing::Cells(draw_hint(&game, &hint).marks),
            nudge: Arc::new(move || hints::nudge(position, &nudged)),
            answer: Arc::new(move || hints::advice(position, &hint)),
        })
    }

    async fn under_other_rules(game: AnyGame) -> Option<Self> {
        let survey = consult(&SurveyOf {
            game,
            purpose: Purpose::Advice,
        })
        .await
        .ok()?;
        let (&(best, _), nudged) = (survey.moves.first()?, survey.clone());
        Some(Self {
            marks: Drawing::Move(best),
            nudge: Arc::new(move || surveys::stake(&nudged)),
            answer: Arc::new(move || surveys::advice(&survey)),
        })
    }
}
