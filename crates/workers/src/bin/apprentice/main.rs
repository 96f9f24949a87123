//! The Apprentice's worker. It alone holds the memory and talks to IndexedDB.

mod files;
mod keeper;
mod saving;
mod store;
mod training;

use futures::channel::oneshot;
use quatre_engine::{SeededRng, apprentice::format::Part};
use quatre_messages::apprentice::{
    CheckFile, Choose, Describe, Description, Erase, Failure, Learn, Move, StopTraining, Trouble,
};
use quatre_workers::Server;
use rand::SeedableRng;

use self::keeper::Keeper;

fn main() {
    Server::default()
        .on(|question, _| to_the_end(choose(question)))
        .on(|question, _| to_the_end(learn(question)))
        .on(|question, _| to_the_end(describe(question)))
        .on(|question, reporter| to_the_end(training::train(question, reporter)))
        .on(|StopTraining, _| async { training::stop() })
        .on(|question, _| to_the_end(files::export(question)))
        .on(|CheckFile(file), _| async move { files::check(&file).await.map(drop) })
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

async fn choose(question: Choose) -> Move {
    let keeper = Keeper::shared(&question.scope);
    let mut keeper = keeper.lock().await;
    let position = question.game.position();
    // Without its page it still has a move to play, and the answer tells of the trouble.
    _ = keeper.load(&[Part::for_position(position)]).await;
    let mut rng = SeededRng::seed_from_u64(question.seed);
    let choice = keeper.memory.choose(position, question.style, &mut rng);
    let choice = choice.expect("the page asks only in unfinished games");
    let rows: Vec<_> = choice.assessments.iter().map(ToString::to_string).collect();
    Move {
        column: choice.column,
        reason: choice.reason,
        table: rows.join("\n"),
        trouble: keeper.trouble(),
    }
}

async fn learn(question: Learn) -> Option<Trouble> {
    let keeper = Keeper::shared(&question.scope);
    let mut keeper = keeper.lock().await;
    let stored = keeper.learn(&question.lessons).await;
    if stored.is_ok() && keeper.has_long_journal() && !training::is_running() {
        // If this fails, the games are still in the journal.
        _ = saving::save_core(&mut keeper).await;
    }
    stored.err()
}

async fn describe(question: Describe) -> Description {
    let keeper = Keeper::shared(&question.scope);
    let mut keeper = keeper.lock().await;
    let tallies = keeper.survey(async |memory, part| memory.tally(part)).await;
    Description {
        figures: keeper.memory.figures_from(tallies.into_iter().flatten()),
        trouble: keeper.trouble(),
    }
}

async fn erase(question: Erase) -> Result<(), Failure> {
    let keeper = Keeper::shared(&question.scope);
    let mut keeper = keeper.lock().await;
    let erased = async { keeper.store().await?.erase().await }.await;
    // Even where nothing can be stored, what was learned during this visit goes.
    keeper.forget();
    Ok(erased?)
}
