use std::collections::HashMap;

use quatre_engine::{
    Game, Position,
    coach::{Outlook, Review},
};
use quatre_messages::coach::OutlookOf;

use super::link::Coach;
use crate::{
    prelude::*,
    state::{address, solver::consult},
};

impl Coach {
    /// The review of `line`, which fills in from its last move backwards. What is learned of one
    /// line serves for the next.
    pub fn review(self, line: Signal<Game>) -> Memo<Review> {
        let known = RwSignal::new(HashMap::<Position, Outlook>::new());
        let review = memo(move || {
            let (line, known) = (line.get(), known.read());
            let mut review = Review::new(line.clone()).after(address::start().given);
            for ply in 0..=line.ply() {
                if let Some(&outlook) = known.get(&line.prefix(ply).position()) {
                    review.record(ply, outlook);
                }
            }
            review
        });
        self.work(move || {
            line.track();
            address::start();
            async move {
                while let Some(ply) = review.with_untracked(Review::next_unsolved) {
                    let game = review.read_untracked().game().prefix(ply);
                    let outlook = consult(&OutlookOf(game.clone())).await?;
                    known.write().insert(game.position(), outlook);
                }
                Ok(())
            }
        });
        review
    }
}
