//! What the page keeps for the Apprentice: its preferences, and the games it has yet to store.

use leptos::prelude::*;
use quatre_engine::apprentice::Preferences;
use quatre_messages::apprentice::{Learn, Trouble};
use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Text, text},
    storage::{self, Kind, Record},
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
    const KIND: Kind = Kind::Apprentice;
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

/// Tells the player that the memory is not being saved, and why.
pub const fn trouble_text(trouble: Trouble) -> Text {
    match trouble {
        Trouble::Blocked => text(
            "Ce navigateur bloque le stockage\u{a0}: ce que l’Apprenti apprend n’est pas enregistré.",
            "This browser blocks storage: what the Apprentice learns is not saved.",
        ),
        Trouble::Full => text(
            "Il n’y a plus de place\u{a0}: ce que l’Apprenti vient d’apprendre n’est pas enregistré.",
            "There is no room left: what the Apprentice has just learned is not saved.",
        ),
        Trouble::Damaged => text(
            "La mémoire de l’Apprenti est abîmée. Rien n’y sera enregistré avant qu’elle soit remplacée ou effacée.",
            "The Apprentice’s memory is damaged. Nothing will be saved to it until it is replaced or erased.",
        ),
        Trouble::Newer => text(
            "La mémoire de l’Apprenti vient d’une version plus récente du jeu. Rien n’y sera enregistré avant la mise à jour.",
            "The Apprentice’s memory comes from a newer version of the game. Nothing will be saved to it until you update.",
        ),
    }
}
