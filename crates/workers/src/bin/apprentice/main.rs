//! The Apprentice's worker. It alone holds the memory and talks to IndexedDB.

mod cache;
mod files;
mod saving;
mod store;
mod training;

use futures::channel::oneshot;
use quatre_engine::{
    Column, SeededRng,
    apprentice::{Choice, format::Part},
};
use quatre_messages::apprentice::{
    Assess, CheckFile, Choose, Describe, Description, Erase, Learn, MemoryError, MemoryFault, Move,
    Regret, StopTraining,
};
use quatre_workers::Server;
use rand::SeedableRng;

use self::cache::Cache;

fn main() {
    Server::default()
        .on(|question, _| to_the_end(choose(question)))
        .on(|Assess(question), _| to_the_end(assess(question)))
        .on(|Regret(question), _| to_the_end(regret(question)))
        .on(|question, _| to_the_end(learn(question)))
        .on(|question, _| to_the_end(describe(question)))
        .on(|question, reporter| to_the_end(training::train(question, reporter)))
        .on(|StopTraining, _| async { training::stop() })
        .on(|question, _| to_the_end(files::export(question)))
        .on(|CheckFile(file), _| async move { files::check(&file).await.map(|(_, figures)| figures) })
        .on(|question, _| to_the_end(files::measure(question)))
.on(|question, _| to_the_end(files::compare(question)))
.on(|question, _| to_the_end(files::import(question)))
        .on(|question, _| to_the_end(erase(question)))
        .serve();
}

/// Finishes `work` even if the page stops waiting, so that the memory is never left half changed.
fn to_the_end<T: 'static>(work: impl Future<Output = T> + 'static) -> impl Future<Output = T> {
    let (sender, answer) = oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move { _ = sender.send(work.await) });
    async { answer.await.expect("the work is never dropped") }
}

async fn assess(question: Choose) -> Option<Choice> {
    let cache = Cache::shared(&question.scope);
    let mut cache = cache.lock().await;
    let position = question.game.position();
    // Without its page it still has a move to play, and the cache remembers the fault.
    _ = cache.load(&[Part::for_position(position)]).await;
    let mut rng = SeededRng::seed_from_u64(question.seed);
    cache.memory.choose(position, question.style, &mut rng).ok()
}

async fn choose(question: Choose) -> Move {
    let cache = Cache::shared(&question.scope);
    let choice = assess(question).await;
    let choice = choice.expect("the page asks only in unfinished games");
    let rows: Vec<_> = choice.assessments.iter().map(ToString::to_string).collect();
    let chosen = choice
        .assessments
        .iter()
        .find(|row| row.column == choice.column);
    Move {
        column: choice.column,
        reason: choice.reason,
        expected: chosen.map_or(0.0, |row| row.expected),
        table: rows.join("\n"),
        fault: cache.lock().await.warning(),
    }
}

async fn regret(question: Choose) -> Option<(u8, Column)> {
    let trap = {
        let cache = Cache::shared(&question.scope);
        let cache = cache.lock().await;
        cache
            .memory
            .traps()
            .find(|trap| trap.game == question.game)?
            .clone()
    };
    // Asking afresh keeps the promise true in either style, and after more training.
    let game = trap.game.prefix(trap.ply);
    let column = assess(Choose { game, ..question }).await?.column;
    (column != trap.mistake()).then_some((trap.ply as u8, column))
}

async fn learn(question: Learn) -> Option<MemoryFault> {
    let cache = Cache::shared(&question.scope);
    let mut cache = cache.lock().await;
    let stored = cache.learn(&question.games).await;
    let is_at_rest = !training::is_running() && cache.unsaved_self_play == 0;
    if stored.is_ok() && cache.has_long_journal() && is_at_rest {
        // If this fails, the games are still in the journal.
        _ = saving::save_core(&mut cache).await;
    }
    stored.err()
}

async fn describe(question: Describe) -> Description {
    let cache = Cache::shared(&question.scope);
    if !training::is_running() {
        saving::try_again(&cache).await;
    }
    let mut cache = cache.lock().await;
    let tallies = cache.survey(async |memory, part| memory.tally(part)).await;
    Description {
        figures: cache.memory.figures_from(tallies.into_iter().flatten()),
        unsaved: cache.unsaved_self_play + cache.unsaved.len() as u64,
        traps: cache.memory.traps().cloned().collect(),
        victory: cache.memory.victory().cloned(),
        fault: cache.warning(),
    }
}

async fn erase(question: Erase) -> Result<(), MemoryError> {
    let cache = Cache::shared(&question.scope);
    let mut cache = cache.lock().await;
    let erased = async { cache.store().await?.erase().await }.await;
    // Even where nothing can be stored, what was learned during this visit goes.
    cache.forget();
    Ok(erased?)
}
