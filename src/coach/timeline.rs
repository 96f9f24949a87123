use std::collections::HashMap;

use quatre_engine::{
    coach::{Outlook, Timeline},
    rules::AnyGame,
};
use quatre_messages::coach::OutlookOf;

use super::link::Coach;
use crate::{
    prelude::*,
    state::{address, solver::consult},
};

impl Coach {
    /// The timeline of `line`, which fills in from its last move backwards. What is learned of one
    /// line serves for the next.
    pub fn timeline(self, line: Signal<AnyGame>) -> Memo<Timeline> {
        let known = RwSignal::new(HashMap::<AnyGame, Outlook>::new());
        let timeline = memo(move || {
            let (line, known) = (line.get(), known.read());
            let mut timeline = Timeline::new(line.clone(), address::start().given);
            for ply in 0..=line.ply() {
                if let Some(&outlook) = known.get(&line.prefix(ply)) {
                    timeline.record(ply, outlook);
                }
            }
            timeline
        });
        self.work(move || {
            line.track();
            address::start();
            async move {
                while let Some(ply) = timeline.with_untracked(Timeline::next_unsolved) {
                    let game = timeline.read_untracked().game().prefix(ply);
                    let budget = timeline.read_untracked().budget(ply);
                    let outlook = consult(&OutlookOf(game.clone(), budget)).await?;
                    known.write().insert(game, outlook);
                }
                Ok(())
            }
        });
        timeline
    }
}
