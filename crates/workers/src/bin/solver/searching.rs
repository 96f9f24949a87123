//! Runs the solver's tasks in short slices, on the one solver that every question shares.

use std::cell::{Cell, RefCell};

use quatre_engine::{
    rules::AnyPosition,
    solver::{Solver, Task},
};
use quatre_messages::solver::{SolverFailure, SolverProgress};
use quatre_workers::{book, now, yield_now};

/// Past the book, a larger table saves next to nothing.
const TABLE_MB: usize = 32;
/// What the table must leave for the book and the messages.
const SPARE_BYTES: usize = 4 << 20;
const SLICE_MS: f64 = 8.0;
/// Few enough that a slice overruns by a millisecond or two on a slow phone.
const NODES_BETWEEN_CLOCK_CHECKS: u32 = 1000;
/// A search that ends sooner reports no progress.
const QUIET_MS: f64 = 200.0;

thread_local! {
    static SOLVER: RefCell<Option<Solver>> = const { RefCell::new(None) };
    /// When a question that someone waits for last had a slice.
    static LAST_URGENT_SLICE: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
}

/// A task's answer, and how many positions it took.
pub struct Found<T> {
    pub answer: T,
    pub nodes: u64,
}

/// Runs `task`, which looks at `position` and beyond. It yields before every slice, so even a
/// long run of quick tasks can be cancelled.
pub async fn run<T: Task>(
    position: impl Into<AnyPosition>,
    mut task: T,
    mut report: impl FnMut(SolverProgress),
) -> Result<Found<T::Output>, SolverFailure> {
    prepare(position.into(), || report(SolverProgress::LoadingBook)).await?;
    let (started, mut nodes, mut reported) = (now(), 0, None);
    loop {
        yield_now().await;
        let answer = slice(&mut task, &mut nodes)?;
        LAST_URGENT_SLICE.set(now());
        if let Some(answer) = answer {
            return Ok(Found { answer, nodes });
        }
        let progress = SolverProgress::Searching((task.progress() * 100.0) as u8);
        if now() - started >= QUIET_MS && reported.replace(progress) != Some(progress) {
            report(progress);
        }
    }
}

/// Like [`run`], but works only while no other question does.
pub async fn run_when_idle<T: Task>(
    position: impl Into<AnyPosition>,
    mut task: T,
) -> Result<T::Output, SolverFailure> {
    prepare(position.into(), || ()).await?;
    loop {
        yield_now().await;
        if now() - LAST_URGENT_SLICE.get() > SLICE_MS
            && let Some(answer) = slice(&mut task, &mut 0)?
        {
            return Ok(answer);
        }
    }
}

/// Gives the solver the book if `position` needs it: searching instead could take minutes.
async fn prepare(position: AnyPosition, on_wait: impl FnOnce()) -> Result<(), SolverFailure> {
    if with_solver(|solver| solver.needs_book(position))? {
        on_wait();
        let book = book::load().await.ok_or(SolverFailure::Book)?;
        with_solver(|solver| solver.set_book(book))?;
    }
    Ok(())
}

fn slice<T: Task>(task: &mut T, nodes: &mut u64) -> Result<Option<T::Output>, SolverFailure> {
    with_solver(|solver| {
        let (end, nodes_before) = (now() + SLICE_MS, solver.nodes());
        let mut answer = None;
        while answer.is_none() && now() < end {
            answer = task.step(solver, NODES_BETWEEN_CLOCK_CHECKS);
        }
        *nodes += solver.nodes() - nodes_before;
        answer
    })
}

fn with_solver<T>(work: impl FnOnce(&mut Solver) -> T) -> Result<T, SolverFailure> {
    SOLVER.with_borrow_mut(|slot| {
        let solver = match slot {
            Some(solver) => solver,
            None => slot.insert(new_solver().ok_or(SolverFailure::Memory)?),
        };
        Ok(work(solver))
    })
}

fn new_solver() -> Option<Solver> {
    let mut spare = Vec::<u8>::new();
    spare.try_reserve_exact(SPARE_BYTES).ok()?;
    std::hint::black_box(&spare);
    Solver::with_table_up_to(TABLE_MB).ok()
}
