//! What a hint or the Apprentice draws on the play screen's board.

use quatre_engine::Cells;

use super::session::session;
use crate::{prelude::*, ui::Marker};

#[derive(Clone, Copy)]
pub struct Marks(RwSignal<Vec<(Marker, Cells)>>);

impl Marks {
    /// Puts in context marks that are wiped whenever the board changes.
    pub fn provide() -> Self {
        let marks = Self(RwSignal::default());
        provide_context(marks);
        effect(move || {
            _ = (session().moment.read(), session().outcome.read());
            marks
                .0
                .maybe_update(|drawn| !std::mem::take(drawn).is_empty());
        });
        marks
    }

    pub fn get(self) -> Vec<(Marker, Cells)> {
        self.0.get()
    }

    pub fn draw(self, marks: Vec<(Marker, Cells)>) {
        self.0.set(marks);
    }
}
