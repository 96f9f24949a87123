//! Self-play in short slices, between which the Apprentice answers the page.

use std::cell::Cell;

use quatre_engine::{apprentice::Training, solver::Solver};
use quatre_messages::apprentice::{Failure, Train, TrainingProgress, Trouble};
use quatre_workers::{Reporter, book, now, yield_now};

use crate::{keeper::Keeper, saving::save_all};

const SLICE_MS: f64 = 5.0;
const REPORT_MS: f64 = 200.0;
/// A closed tab loses the games since the last save. Saves are at least this far apart,
const SAVE_MS: f64 = 3000.0;
/// and further when they are slow, so that training gets this many times as long as they do.
const WORK_PER_SAVE: f64 = 12.0;
/// The first test comes before any game, so that an earlier estimate would be wild.
const ESTIMATE_AFTER_MS: f64 = 1000.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    Running,
    Stopping,
}

thread_local! {
    static PHASE: Cell<Phase> = const { Cell::new(Phase::Idle) };
}

pub fn is_running() -> bool {
    PHASE.get() != Phase::Idle
}

pub fn stop() {
    if is_running() {
        PHASE.set(Phase::Stopping);
    }
}

/// The page runs one training at a time.
pub fn train(
    question: Train,
    reporter: Reporter<Train>,
) -> impl Future<Output = Result<u32, Failure>> {
    // Before the future is first polled, so that no Stop can come too early.
    PHASE.set(Phase::Running);
    async move {
        let outcome = run(&question, &reporter).await;
        PHASE.set(Phase::Idle);
        outcome
    }
}

async fn run(question: &Train, reporter: &Reporter<Train>) -> Result<u32, Failure> {
    let keeper = Keeper::shared(&question.scope);
    let perfect = perfect().await;
    let (mut training, generation, can_save) = {
        let mut keeper = keeper.lock().await;
        let can_save = match keeper.load_all().await {
            // With no storage at all it can still train for this visit, and be exported.
            Err(Trouble::Blocked) if keeper.is_whole() => false,
            loaded => loaded.map(|()| true)?,
        };
        let games = question.games.into();
        let training = Training::new(&keeper.memory, games, question.preferences, question.seed);
        let training = match perfect {
            Some(solver) => training.against_perfect(solver),
            None => training,
        };
        (training, keeper.generation, can_save)
    };

    let started = now();
    let (mut report_at, mut save_at) = (started, started + SAVE_MS);
    loop {
        let mut held = keeper.lock().await;
        if held.generation != generation {
            return Err(Failure::OtherTab);
        }
        let slice_end = now() + SLICE_MS;
        let mut going_on = PHASE.get() == Phase::Running;
        while going_on && now() < slice_end {
            going_on = training.step(&mut held.memory);
        }
        drop(held);

        let played = training.played() as u32;
        let (slice_ended, mut figures) = (now(), None);
        if !going_on || slice_ended >= save_at {
            if can_save {
                save_all(&keeper, generation).await?;
            }
            if !going_on {
                return Ok(played);
            }
            figures = Some(keeper.lock().await.memory.figures());
            save_at = now() + SAVE_MS.max(WORK_PER_SAVE * (now() - slice_ended));
        }
        if figures.is_some() || slice_ended >= report_at {
            reporter.report(&TrainingProgress {
                played,
                seconds_left: seconds_left(now() - started, played, question.games),
                figures,
            });
            report_at = slice_ended + REPORT_MS;
        }
        yield_now().await;
    }
}

/// The opponent of the tests against Perfect, unless its book or its table cannot be had.
async fn perfect() -> Option<Solver> {
    let book = book::load().await?;
    let mut solver = Solver::with_table_up_to(Training::TABLE_MB).ok()?;
    solver.set_book(book);
    Some(solver)
}

fn seconds_left(elapsed_ms: f64, played: u32, games: u32) -> Option<u32> {
    (played > 0 && elapsed_ms >= ESTIMATE_AFTER_MS).then(|| {
        (elapsed_ms / 1000.0 * f64::from(games - played) / f64::from(played)).ceil() as u32
    })
}
