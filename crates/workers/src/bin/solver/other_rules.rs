//! The answer to the question of `quatre_messages::other_rules`.

use quatre_engine::{
    SeededRng,
    rules::search::{Choice, Thinking},
    solver::{Solver, Task},
};
use quatre_messages::{coach::Answer, other_rules::LevelMove};
use quatre_workers::{Reporter, now};
use rand::SeedableRng;

use crate::searching;

/// The longest that the strongest level spends on the solver, and then on its search.
const STAGE_MS: f64 = 700.0;

pub async fn level_move(question: LevelMove, _: Reporter<LevelMove>) -> Answer<Option<Choice>> {
    let mut rng = SeededRng::seed_from_u64(question.seed.into());
    let Ok(thinking) = Thinking::new(question.level, &question.game, &mut rng) else {
        return Ok(None);
    };
    let task = Timed(thinking, now() + STAGE_MS);
    Ok(Some(
        searching::run(question.game.position(), task, drop)
            .await?
            .answer,
    ))
}

/// A level's thinking, and when it is next hurried.
struct Timed(Thinking, f64);

impl Task for Timed {
    type Output = Choice;

    fn run(&mut self, solver: &mut Solver, stop_at: u64) -> Option<Choice> {
        if now() >= self.1 {
            self.0.hurry();
            self.1 = now() + STAGE_MS;
        }
        self.0.run(solver, stop_at)
    }

    fn progress(&self) -> f32 {
        self.0.progress()
    }
}
