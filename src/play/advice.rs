use std::sync::Arc;

use quatre_engine::rules::AnyGame;
use quatre_messages::coach::HintFor;

use super::marks::Drawing;
use crate::{
    coach::{draw_hint, words::hints},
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
        let hint = consult(&HintFor(game.clone(), 0)).await.ok()??;
        let (position, nudged) = (game.position(), hint.clone());
        Some(Self {
            marks: draw_hint(&game, &hint).marks,
            nudge: Arc::new(move || hints::nudge(position, &nudged)),
            answer: Arc::new(move || hints::advice(position, &hint)),
        })
    }
}
