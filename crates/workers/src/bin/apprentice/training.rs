//! Self-play in short slices, between which the Apprentice answers the page.

use std::cell::Cell;

use futures::lock::Mutex;
use quatre_engine::{apprentice::Training, solver::Solver};
use quatre_messages::{
    apprentice::{MemoryError, MemoryFault, Train, Trained, TrainingProgress},
    solver::SolverFailure,
};
use quatre_workers::{Reporter, book, now, yield_now};

use crate::{cache::Cache, saving::save_all};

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
) -> impl Future<Output = Result<Trained, MemoryError>> {
    // Before the future is first polled, so that no Stop can come too early.
    PHASE.set(Phase::Running);
    async move {
        let cache = Cache::shared(&question.scope);
        let outcome = match run(&cache, &question, &reporter).await {
            Err(MemoryError::OtherTab | MemoryError::Storage(MemoryFault::Blocked))
                if was_cleared(&cache).await =>
            {
                Err(MemoryError::Cleared)
            }
            outcome => outcome,
        };
        PHASE.set(Phase::Idle);
        outcome
    }
}

/// Whether the database has gone: a training stores a snapshot before its first game.
async fn was_cleared(cache: &Mutex<Cache>) -> bool {
    let mut cache = cache.lock().await;
    _ = cache.load(&[]).await;
    async { cache.store().await?.is_new().await }.await == Ok(true)
}

async fn run(
    cache: &Mutex<Cache>,
    question: &Train,
    reporter: &Reporter<Train>,
) -> Result<Trained, MemoryError> {
    let perfect = perfect().await;
    let mut held = cache.lock().await;
    let can_save = match held.load_all().await {
        // With no storage at all it can still train for this visit, and be exported.
        Err(MemoryFault::Blocked) if held.is_whole() => false,
        loaded => loaded.map(|()| true)?,
    };
    let (generation, is_first) = (held.generation, held.base.header.is_none());
    let training = Training::new(
        &held.memory,
        question.games.into(),
        question.approach,
        question.seed,
    );
    drop(held);
    let mut training = match (perfect, question.until_perfect) {
        (Ok(solver), true) => training.until_it_beats_perfect(solver),
        (Ok(solver), false) => training.against_perfect(solver),
        (Err(cause), true) => return Err(MemoryError::NoPerfect(cause)),
        (Err(_), false) => training,
    };
    if can_save && is_first {
        // From now on, an import in another tab finds a memory here and asks first.
        save_all(cache, generation).await?;
    }

    let started = now();
    let (mut report_at, mut save_at) = (started, started + SAVE_MS);
    loop {
        let mut held = cache.lock().await;
        if held.generation != generation {
            return Err(MemoryError::OtherTab);
        }
        if PHASE.get() == Phase::Stopping {
            training.wind_up(&held.memory);
        }
        let (slice_end, before) = (now() + SLICE_MS, training.played());
        let mut going_on = true;
        while going_on && now() < slice_end {
            going_on = training.step(&mut held.memory);
        }
        held.unsaved_self_play += training.played() - before;
        drop(held);

        let played = training.played() as u32;
        let (slice_ended, mut figures) = (now(), None);
        if !going_on || slice_ended >= save_at {
            if can_save {
                save_all(cache, generation).await?;
            }
            if !going_on {
                let beat_perfect = training.has_beaten_perfect();
                return Ok(Trained {
                    played,
                    beat_perfect,
                });
            }
            figures = Some(cache.lock().await.memory.figures());
            save_at = now() + SAVE_MS.max(WORK_PER_SAVE * (now() - slice_ended));
        }
        if figures.is_some() || slice_ended >= report_at {
            reporter.report(&TrainingProgress {
                played,
                is_testing: training.is_testing(),
                seconds_left: seconds_left(now() - started, played, question.games),
                figures,
            });
            report_at = slice_ended + REPORT_MS;
        }
        yield_now().await;
    }
}

/// The opponent of the tests against Perfect, unless its book or its table cannot be had.
async fn perfect() -> Result<Solver, SolverFailure> {
    let book = book::load().await.ok_or(SolverFailure::Book)?;
    let mut solver =
        Solver::with_table_up_to(Training::TABLE_MB).map_err(|_| SolverFailure::Memory)?;
    solver.set_book(book);
    Ok(solver)
}

fn seconds_left(elapsed_ms: f64, played: u32, games: u32) -> Option<u32> {
    (played > 0 && elapsed_ms >= ESTIMATE_AFTER_MS).then(|| {
        (elapsed_ms / 1000.0 * f64::from(games - played) / f64::from(played)).ceil() as u32
    })
}
