use std::sync::Arc;

use quatre_engine::{Cells, Game};
use quatre_messages::coach::TipFor;

use crate::{
    coach::{consult, draw_tip, words::tips},
    ui::Marker,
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
    pub marks: Vec<(Marker, Cells)>,
}

impl Advice {
    /// The hint for `game`, unless the coach cannot be reached.
    pub async fn about(game: Game) -> Option<Self> {
        let tip = consult(&TipFor(game.clone(), 0)).await.ok()??;
        let (position, nudged) = (game.position(), tip.clone());
        Some(Self {
            marks: draw_tip(&game, &tip).marks,
            nudge: Arc::new(move || tips::nudge(position, &nudged)),
            answer: Arc::new(move || tips::advice(position, &tip)),
        })
    }
}
