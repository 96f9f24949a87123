//! What the page keeps for the Apprentice: how it plays, and the games it has yet to store.

use quatre_club::records::Record;
use quatre_engine::apprentice::{Approach, Style};
use quatre_messages::apprentice::{Learn, MemoryFault};
use serde::{Deserialize, Serialize};

use crate::platform::{
    storage::{self, StoredText},
    worker::{self, WorkerDown},
};

/// If storage stays out of order for longer than this many games, the oldest are dropped.
const MAX_WAITING: usize = 500;

/// The Apprentice's record in local storage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ApprenticeRecord {
    /// How it plays and trains.
    pub approach: Approach,
    /// Finished games, noted at once, so that closing the tab before the worker answers loses none.
    pub waiting: Vec<String>,
}

impl Record for ApprenticeRecord {
    const NAME: &'static str = "apprentice";
    const VERSION: u32 = 2;

    fn migrate(_version: u32, data: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            preferences: Preferences,
            waiting: Vec<String>,
        }
        #[derive(Deserialize)]
        struct Preferences {
            style: Style,
            random_plies: u8,
        }
        let Version1 {
            preferences,
            waiting,
        } = serde_json::from_str(data).ok()?;
        Some(Self {
            approach: Approach {
                style: preferences.style,
                // Four was the default, which now depends on the style.
                random_plies: Some(preferences.random_plies).filter(|&plies| plies != 4),
            },
            waiting,
        })
    }
}

/// Notes a finished game for [`hand_over`].
pub fn note(game: String) {
    storage::update(|record: &mut ApprenticeRecord| {
        if record.waiting.len() >= MAX_WAITING {
            record.waiting.remove(0);
        }
        record.waiting.push(game);
    });
}

/// Gives the worker the games that are waiting. If it could not store them, it says why, and they
/// wait for the next call.
pub async fn hand_over() -> Result<Option<MemoryFault>, WorkerDown> {
    let question = Learn {
        scope: storage::scope(),
        games: storage::load::<ApprenticeRecord>().waiting,
    };
    if question.games.is_empty() {
        return Ok(None);
    }
    let fault = worker::ask(&question).await?;
    if fault.is_none() {
        storage::update(|record: &mut ApprenticeRecord| {
            let waiting = &mut record.waiting;
            waiting.retain(|game| !question.games.contains(game));
        });
    }
    Ok(fault)
}

const TRAINING: StoredText = StoredText::of_tab("apprentice-training");

/// Whether this tab is training the Apprentice, or was when it was reloaded.
pub fn is_training() -> bool {
    TRAINING.get().is_some_and(|text| !text.is_empty())
}

/// Sets what [`is_training`] answers.
pub fn set_training(is_training: bool) {
    TRAINING.set(if is_training { "yes" } else { "" });
}
