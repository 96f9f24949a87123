use quatre_engine::{coach::Timeline, rules::AnyGame};
use quatre_page::route::{AnalysisPage, View};

use super::kept;
use crate::{coach::Coach, prelude::*, state::address};

/// What every part of the analysis board reads. All that a reload must keep is in the address.
#[derive(Clone, Copy)]
pub struct AnalysisState {
    pub page: Memo<AnalysisPage>,
    /// The game on the board.
    pub shown: Memo<AnyGame>,
    /// The line that it is on, to its end.
    pub line: Memo<AnyGame>,
    pub timeline: Memo<Timeline>,
    pub coach: Coach,
}

impl AnalysisState {
    pub fn new(page: Memo<AnalysisPage>) -> Self {
        let shown = memo(move || page.get().moves.0.unwrap_or_default());
        let line = memo(move || {
            page.read()
                .lines
                .line_through(&shown.read())
                .cloned()
                .unwrap_or_else(|| shown.get())
        });
        let coach = Coach::provide();
        Self {
            page,
            shown,
            line,
            timeline: coach.timeline(line.into()),
            coach,
        }
    }

    /// Changes the analysis in place, so that Back leaves it in one step.
    pub fn change(self, change: impl FnOnce(AnalysisPage) -> AnalysisPage) {
        let former = self.page.get_untracked();
        let page = change(former.clone());
        kept::replace(&former, &page);
        address::replace(View::Analysis(page));
    }

    pub fn show(self, game: AnyGame) {
        self.change(|page| page.at(game));
    }

    /// How many moves only lead to the position that was set up. The board never goes back into them.
    pub fn given(self) -> usize {
        self.page.read().start.given
    }

    /// Shows the first `ply` moves of the present line.
    pub fn step_to(self, ply: usize) {
        self.show(untrack(|| self.line.get().prefix(ply.max(self.given()))));
    }
}

/// Starts another analysis. Back returns to the one before.
pub fn analyse(page: AnalysisPage) {
    address::go(&View::Analysis(kept::take_up(page)));
}
