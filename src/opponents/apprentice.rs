//! The Apprentice, which thinks and learns in its worker.

use leptos::prelude::*;
use quatre_engine::Game;
use quatre_messages::apprentice::{Choose, Trouble, lesson};
use quatre_web::platform::{
    apprentice::{self, Notebook},
    random, storage,
    worker::{self, WorkerDown},
};

use super::decision::{Decision, MoveFailure, Reasoning};

/// Whether what the Apprentice learns is being saved.
pub type Saving = Result<Option<Trouble>, WorkerDown>;

thread_local! {
    static SAVING: ArcRwSignal<Saving> = ArcRwSignal::new(Ok(None));
}

/// How the last exchange with the worker went. A view that asks follows it.
pub fn saving() -> Saving {
    SAVING.with(Get::get)
}

fn set_saving(saving: Saving) {
    SAVING.with(|signal| signal.set(saving));
}

pub async fn choose(game: &Game) -> Result<Decision, MoveFailure> {
    let unsaved = apprentice::hand_over()
        .await
        .map_err(|_| MoveFailure::Worker)?;
    let question = Choose {
        scope: storage::scope(),
        game: game.clone(),
        style: storage::load::<Notebook>().preferences.style,
        seed: random::seed(),
    };
    let answer = worker::ask(&question)
        .await
        .map_err(|_| MoveFailure::Worker)?;
    set_saving(Ok(unsaved.or(answer.trouble)));
    Ok(Decision {
        column: answer.column,
        reasoning: Reasoning::Apprentice {
            reason: answer.reason,
            table: answer.table,
        },
    })
}

/// Has it learn from a game that it played and that has just ended.
pub fn learn(id: u64, game: &Game) {
    apprentice::note(lesson(id, game));
    apprentice::ask_to_persist();
    // A new warning is due even if the player closed the last one.
    set_saving(Ok(None));
    leptos::task::spawn_local(async { set_saving(apprentice::hand_over().await) });
}
