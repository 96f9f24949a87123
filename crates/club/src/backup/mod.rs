//! The one file that carries everything to another browser. It can be hundreds of megabytes long,
//! so it is written and read a piece at a time.

mod error;
mod import;
mod read;
mod split;
mod write;

use std::collections::BTreeMap;

use serde_json::Value;

pub use self::{
    error::{BackupError, MAX_BYTES, MAX_HISTORY_BYTES},
    import::Import,
    read::BackupReader,
    write::{ENDING, memory_piece},
};
use crate::{
    journal::Journal,
    records::{self, Record, SavedRound},
};

const FORMAT: &str = "quatre-en-ligne-backup";
const VERSION: u64 = 3;

/// What a backup holds, but for the Apprentice's memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    /// The games, resets and puzzles, and any fact of a later release.
    pub journal: Journal,
    /// The games left unfinished.
    pub unfinished: Vec<SavedRound>,
    /// The records of settings, by name, each as it is stored.
    records: BTreeMap<String, Value>,
}

impl Backup {
    /// A backup of these facts and games, with no settings yet.
    pub fn new(journal: Journal, unfinished: Vec<SavedRound>) -> Self {
        Self {
            journal,
            unfinished,
            records: BTreeMap::new(),
        }
    }

    /// Adds a record of settings.
    pub fn insert<T: Record>(&mut self, record: &T) {
        let stored = serde_json::from_str(&records::encode(record)).expect("a record is JSON");
        self.records.insert(T::NAME.to_owned(), stored);
    }

    /// The record of settings of this type, if the backup has one that this release can read.
    pub fn record<T: Record>(&self) -> Option<T> {
        records::decode(&self.records.get(T::NAME)?.to_string()).ok()
    }
}
