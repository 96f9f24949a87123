//! What a hint or the Apprentice draws on the play screen's board.

use quatre_engine::Cells;

use crate::{prelude::*, state::session::session, ui::Marker};

pub type Drawing = Vec<(Marker, Cells)>;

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

    pub fn cells(self) -> Drawing {
        self.0.get().unwrap_or_default()
    }

    pub fn draw(self, drawing: Drawing) {
        self.0.set(Some(drawing));
    }
}
