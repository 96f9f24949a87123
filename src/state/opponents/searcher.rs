//! The search levels, run on the page's thread in short slices.

use gloo_timers::future::TimeoutFuture;
use quatre_engine::{
    Game, Position,
    search::{Recall, Recalled, Strength},
};

use super::decision::{Decision, Reasoning};
use crate::platform::{page::stopwatch, random};

const SLICE_MS: f64 = 4.5;
/// Few enough that a slice overruns by well under a millisecond on a slow phone.
const NODES_BETWEEN_CLOCK_CHECKS: u32 = 400;

pub async fn choose(strength: Strength, position: Position, lost: &[Game]) -> Decision {
    let mut search =
        Recall::new(position, strength, lost, &mut random::rng()).expect("the game is not over");
    let started = stopwatch();
    loop {
        // Browsers stretch a nested timer to 4 ms. Started before the slice, it runs out meanwhile.
        let pause = TimeoutFuture::new(0);
        let slice_end = stopwatch() + SLICE_MS;
        while stopwatch() < slice_end {
            if let Some(Recalled {
                choice,
                leaves_line,
                ..
            }) = search.step(NODES_BETWEEN_CLOCK_CHECKS)
            {
                let reasoning = Reasoning::Search {
                    choice,
                    milliseconds: (stopwatch() - started) as u32,
                };
                return Decision {
                    play: choice.column.into(),
                    reasoning,
                    remembers: leaves_line,
                };
            }
        }
        pause.await;
    }
}
