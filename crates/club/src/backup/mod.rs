//! The one file that carries everything but the Apprentice's memory to another browser.

mod import;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use crate::{
    journal::{Entry, Fact},
    records::{self, Record, SavedRound, version_1},
};

/// The largest file that is read. A game takes about 200 bytes, so this is room for 500,000.
pub const MAX_BYTES: usize = 100_000_000;
const FORMAT: &str = "quatre-en-ligne-backup";
const VERSION: u64 = 2;
/// The last moment that a JavaScript date can hold.
const LAST_DATE: u64 = 8_640_000_000_000_000;

/// What a backup holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    /// The journal: games, resets, puzzles, and any fact of a later release.
    pub entries: Vec<Entry>,
    /// The games left unfinished.
    pub unfinished: Vec<SavedRound>,
    /// The records of settings, by name, each as it is stored.
    records: BTreeMap<String, Value>,
}

/// Why a file is not a backup that can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is over [`MAX_BYTES`].
    TooLarge,
    /// It holds nothing.
    Empty,
    /// It is some other kind of file.
    Foreign,
    /// A later release wrote it, in a format that this one cannot read.
    Newer,
    /// Its end is missing.
    Truncated,
    /// It stops making sense.
    Damaged {
        /// Where, counted from 1.
        line: usize,
    },
    /// A game is illegal, unfinished or has an impossible date.
    ImpossibleGame {
        /// Its place among the file's games, counted from 1.
        number: usize,
    },
    /// A record is one that no game could set.
    ImpossibleScores,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Deserialize)]
struct Version1 {
    preferences: version_1::Preferences,
    results: version_1::Results,
}

#[derive(Deserialize)]
struct Version2<'a> {
    records: BTreeMap<String, Value>,
    unfinished: Vec<SavedRound>,
    /// The unfinished games under other rules stand apart, where an older release does not look.
    #[serde(default)]
    unfinished_other: Vec<SavedRound>,
    #[serde(borrow)]
    journal: Vec<&'a RawValue>,
}

impl Backup {
    /// A backup of these facts and games, with no settings yet.
    pub fn new(entries: Vec<Entry>, unfinished: Vec<SavedRound>) -> Self {
        Self {
            entries,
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

    /// The file's text, with one fact a line.
    pub fn to_json(&self) -> String {
        let lines: Vec<_> = self.entries.iter().map(Entry::line).collect();
        let (classic, other): (Vec<_>, Vec<_>) = self
            .unfinished
            .iter()
            .partition(|saved| saved.round.rules().is_classic());
        let other = if other.is_empty() {
            String::new()
        } else {
            format!(",\n\"unfinished_other\":{}", json(&other))
        };
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"records\":{},\n\"unfinished\":{},\n\"journal\":[\n{}\n]}}\n",
            json(&self.records),
            json(&classic) + &other,
            lines.join(",\n"),
        )
    }

    /// Reads a backup of any version so far, in UTF-8 or UTF-16.
    ///
    /// # Errors
    ///
    /// If any part of it is unsound. Nothing of it should then be used.
    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        // Windows editors may save a file again as UTF-16, which its byte order mark then shows.
        let text = &*encoding_rs::UTF_8.decode(bytes).0;
        if text.trim().is_empty() {
            return Err(BackupError::Empty);
        }
        if !text.contains(FORMAT) {
            return Err(BackupError::Foreign);
        }
        let header: Header = serde_json::from_str(text)?;
        match header.version {
            _ if header.format != FORMAT => Err(BackupError::Foreign),
            0 => Err(BackupError::Foreign),
            1 => Self::from_version_1(serde_json::from_str(text)?).checked(),
            VERSION => Self::from_version_2(text)?.checked(),
            _ => Err(BackupError::Newer),
        }
    }

    fn from_version_1(file: Version1) -> Self {
        let mut backup = Self::new(file.results.entries(), Vec::new());
        backup.insert(&file.preferences);
        backup
    }

    fn from_version_2(text: &str) -> Result<Self, BackupError> {
        let file: Version2<'_> = serde_json::from_str(text)?;
        let read = |raw: &RawValue| {
            let raw = raw.get();
            // An editor may have spread a fact over several lines. JSON has no line end inside a string.
            let line: String = raw.split(['\n', '\r']).map(str::trim).collect();
            Entry::read(&line).ok_or_else(|| {
                let before = &text[..raw.as_ptr().addr() - text.as_ptr().addr()];
                BackupError::Damaged {
                    line: before.matches('\n').count() + 1,
                }
            })
        };
        Ok(Self {
            entries: file
                .journal
                .into_iter()
                .map(read)
                .collect::<Result<_, _>>()?,
            unfinished: [file.unfinished, file.unfinished_other].concat(),
            records: file.records,
        })
    }

    fn checked(self) -> Result<Self, BackupError> {
        let mut games = self.entries.iter().filter(|entry| {
            entry.id.starts_with("game:")
                || (entry.id.starts_with("other-game:") && entry.fact.is_some())
        });
        if let Some(index) = games.position(is_impossible_game) {
            return Err(BackupError::ImpossibleGame { number: index + 1 });
        }
        let is_impossible_record = |entry: &Entry| matches!(&entry.fact, Some(Fact::Record(record)) if !(4..=21).contains(&record.discs));
        if self.entries.iter().any(is_impossible_record) {
            return Err(BackupError::ImpossibleScores);
        }
        Ok(self)
    }
}

/// A game that this release cannot read is a later release's only if its moves are legal, and it
/// is over or names a forfeit, which may be of a new kind.
fn is_impossible_game(entry: &Entry) -> bool {
    let is_over = match entry.game() {
        Some(game) => game.outcome().is_some(),
        None => {
            let line: Value = serde_json::from_str(entry.line()).unwrap_or_default();
            let game = &line["fact"]["game"];
            let moves = quatre_engine::Game::deserialize(&game["moves"]);
            moves.is_ok_and(|moves| moves.outcome().is_some() || !game["forfeit"].is_null())
        }
    };
    !is_over || entry.at > LAST_DATE
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a backup has only string keys")
}

impl From<serde_json::Error> for BackupError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            Self::Truncated
        } else {
            Self::Damaged { line: error.line() }
        }
    }
}
