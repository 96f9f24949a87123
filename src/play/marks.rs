//! What a hint or the Apprentice draws on the play screen's board.

use quatre_engine::Cells;
use quatre_rules::Move;

use crate::{prelude::*, state::session::session, ui::Marker};

#[derive(Clone)]
pub enum Drawing {
    /// Markers on the classic board.
    Cells(Vec<(Marker, Cells)>),
    /// The move advised under other rules.
    Move(Move),
}

#[derive(Clone, Copy)]
pub struct Marks(RwSignal<Option<Drawing>>);

impl Marks {
    /// Puts in context marks that are wiped whenever the board changes.
    pub fn provide() -> Self {
        let marks = Self(RwSignal::default());
        provide_context(marks);
        effect(move || {
            _ = (session().moment.read(), session().outcome.read());
            marks.0.maybe_update(|drawn| drawn.take().is_some());
        });
        marks
    }

    pub fn cells(self) -> Vec<(Marker, Cells)> {
        match self.0.get() {
            Some(Drawing::Cells(cells)) => cells,
            _ => Vec::new(),
        }
    }

    pub fn moves(self) -> Vec<(Marker, Move)> {
        match self.0.get() {
            Some(Drawing::Move(play)) => vec![(Marker::Target, play)],
            _ => Vec::new(),
        }
    }

    pub fn draw(self, drawing: Drawing) {
        self.0.set(Some(drawing));
    }
}
