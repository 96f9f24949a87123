//! What the page keeps for the Apprentice: its preferences, and the games it has yet to store.

use leptos::prelude::*;
use quatre_club::records::Record;
use quatre_engine::apprentice::Preferences;
use quatre_messages::apprentice::{Learn, Trouble};
use serde::{Deserialize, Serialize};

use super::{
    storage,
    worker::{self, WorkerDown},
};

/// If storage stays out of order for longer than this many games, the oldest are dropped.
const MAX_WAITING: usize = 500;

/// The Apprentice's record in local storage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notebook {
    /// How it plays and trains.
    pub preferences: Preferences,
    /// Finished games, noted at once, so that closing the tab before the worker answers loses none.
    pub waiting: Vec<String>,
}

impl Record for Notebook {
    const NAME: &'static str = "apprentice";
}

/// Notes a finished game for [`hand_over`].
pub fn note(lesson: String) {
    storage::update(|notebook: &mut Notebook| {
        if notebook.waiting.len() >= MAX_WAITING {
            notebook.waiting.remove(0);
        }
        notebook.waiting.push(lesson);
    });
}

/// Gives the worker the games that are waiting. If it could not store them, it says why, and they
/// wait for the next call.
///
/// # Errors
///
/// If the worker cannot load or crashes.
pub async fn hand_over() -> Result<Option<Trouble>, WorkerDown> {
    let question = Learn {
        scope: storage::scope(),
        lessons: storage::load::<Notebook>().waiting,
    };
    if question.lessons.is_empty() {
        return Ok(None);
    }
    let trouble = worker::ask(&question).await?;
    if trouble.is_none() {
        storage::update(|notebook: &mut Notebook| {
            let waiting = &mut notebook.waiting;
            waiting.retain(|lesson| !question.lessons.contains(lesson));
        });
    }
    Ok(trouble)
}

/// Asks the browser not to evict the memory when room runs short. It may refuse.
pub fn ask_to_persist() {
    if let Ok(answer) = window().navigator().storage().persist() {
        leptos::task::spawn_local(async { _ = wasm_bindgen_futures::JsFuture::from(answer).await });
    }
}
