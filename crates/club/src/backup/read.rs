//! Reads a backup of any version so far, in UTF-8 or UTF-16.

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use encoding_rs::{Decoder, DecoderResult, UTF_8};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::{
    Backup, BackupError, FORMAT, MAX_HISTORY_BYTES, VERSION,
    split::{Item, List, Splitter},
};
use crate::{
    journal::{Entry, Fact, Journal},
    records::{SavedRound, version_1},
};

/// The last moment that a JavaScript date can hold.
const LAST_DATE: u64 = 8_640_000_000_000_000;

/// Takes a file piece by piece. Nothing of it should be used unless [`finish`](Self::finish) succeeds.
pub struct BackupReader {
    decoder: Decoder,
    splitter: Splitter,
    journal: Journal,
    journal_bytes: usize,
    games: usize,
    /// The first bad item. It is no fault if the file turns out to be a later release's.
    fault: Option<BackupError>,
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

/// A file of version 2 or 3, once its long lists have been emptied.
#[derive(Deserialize)]
struct Rest {
    records: BTreeMap<String, Value>,
    unfinished: Vec<SavedRound>,
    /// Version 2 kept the games under other rules apart.
    #[serde(default)]
    unfinished_other: Vec<SavedRound>,
    #[serde(rename = "journal")]
    _journal: [(); 0],
    #[serde(default, rename = "apprentice_memory")]
    _memory: [(); 0],
}

impl Default for BackupReader {
    fn default() -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
            splitter: Splitter::default(),
            journal: Journal::default(),
            journal_bytes: 0,
            games: 0,
            fault: None,
        }
    }
}

impl BackupReader {
    /// Reads the file's next `bytes`. Returns the next bytes of the Apprentice's memory, if any came.
    ///
    /// # Errors
    ///
    /// If it is already certain that the file cannot be imported.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<u8>, BackupError> {
        let items = self.decode(bytes, false)?;
        let (mut entries, mut memory) = (Vec::new(), Vec::new());
        for item in items {
            let taken = match item.list {
                List::Journal => self.entry(&item).map(|entry| entries.push(entry)),
                List::Memory => read_memory(&item, &mut memory),
            };
            self.fault = self.fault.or(taken.err());
        }
        self.journal.merge(entries);
        let Splitter { rest, item, .. } = &self.splitter;
        let unended = item.as_ref().map_or(0, |item| item.text.len());
        if self.journal_bytes + rest.len() + unended > MAX_HISTORY_BYTES {
            return Err(BackupError::TooLarge);
        }
        Ok(memory)
    }

    /// The backup, once the whole file has been read.
    ///
    /// # Errors
    ///
    /// If any part of it is unsound.
    pub fn finish(mut self) -> Result<Backup, BackupError> {
        let ends_in_a_character = self.decode(&[], true).is_err();
        let text = std::mem::take(&mut self.splitter.rest);
        if text.trim().is_empty() {
            return Err(BackupError::Empty);
        }
        if !text.contains(FORMAT) {
            return Err(BackupError::Foreign);
        }
        // A lost quote or brace makes an item run on to the end of the file.
        let runs_on = self.splitter.item.as_ref().and_then(syntax_error);
        let header: Header = serde_json::from_str(&text)
            .map_err(|error| self.fault.or(runs_on).unwrap_or(error.into()))?;
        match (header.version, self.fault) {
            (version, _) if version == 0 || header.format != FORMAT => Err(BackupError::Foreign),
            (version, _) if version > VERSION => Err(BackupError::Newer),
            (_, Some(fault)) => Err(fault),
            _ if ends_in_a_character => Err(self.not_text()),
            (1, _) => self.version_1(serde_json::from_str(&text)?),
            _ => {
                let file: Rest = serde_json::from_str(&text)?;
                let unfinished = [file.unfinished, file.unfinished_other].concat();
                Ok(Backup {
                    records: file.records,
                    ..Backup::new(self.journal, unfinished)
                })
            }
        }
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) -> Result<Vec<Item>, BackupError> {
        let room = self
            .decoder
            .max_utf8_buffer_length_without_replacement(bytes.len());
        let mut text = String::with_capacity(room.ok_or(BackupError::TooLarge)?);
        let (result, _) = self
            .decoder
            .decode_to_string_without_replacement(bytes, &mut text, is_last);
        let items = self.splitter.push(&text);
        match (result, self.splitter.rest.trim_start().chars().next()) {
            (DecoderResult::InputEmpty, None | Some('{')) => Ok(items),
            (_, Some('{')) => Err(self.not_text()),
            _ => Err(BackupError::Foreign),
        }
    }

    const fn not_text(&self) -> BackupError {
        BackupError::NotText {
            line: self.splitter.lines + 1,
        }
    }

    fn entry(&mut self, item: &Item) -> Result<Entry, BackupError> {
        self.journal_bytes += item.text.len();
        // An editor may have spread a fact over several lines. JSON has no line end inside a string.
        let mut line = item.text.trim().to_owned();
        if line.contains('\n') || line.contains('\r') {
            syntax_error(item).map_or(Ok(()), Err)?;
            line = line.split(['\n', '\r']).map(str::trim).collect();
        }
        let entry = Entry::read(&line).ok_or_else(|| damaged(item))?;
        self.check(&entry).map(|()| entry)
    }

    fn check(&mut self, entry: &Entry) -> Result<(), BackupError> {
        let is_game = entry.id.starts_with("game:")
            || (entry.id.starts_with("other-game:") && entry.fact.is_some());
        self.games += usize::from(is_game);
        match &entry.fact {
            _ if is_game && is_impossible_game(entry) => {
                Err(BackupError::ImpossibleGame { number: self.games })
            }
            Some(Fact::Record(record)) if !(4..=21).contains(&record.discs) => {
                Err(BackupError::ImpossibleScores)
            }
            _ => Ok(()),
        }
    }

    fn version_1(mut self, file: Version1) -> Result<Backup, BackupError> {
        let entries = file.results.entries();
        entries.iter().try_for_each(|entry| self.check(entry))?;
        self.journal.merge(entries);
        let mut backup = Backup::new(self.journal, Vec::new());
        backup.insert(&file.preferences);
        Ok(backup)
    }
}

fn read_memory(item: &Item, memory: &mut Vec<u8>) -> Result<(), BackupError> {
    let text: String = serde_json::from_str(&item.text).map_err(|_| damaged(item))?;
    STANDARD.decode_vec(text, memory).map_err(|_| damaged(item))
}

/// Where `item` stops being JSON, unless it merely lacks its end.
fn syntax_error(item: &Item) -> Option<BackupError> {
    let error = serde_json::from_str::<IgnoredAny>(&item.text).err()?;
    (!error.is_eof()).then(|| BackupError::Damaged {
        line: item.lines_before + error.line(),
    })
}

/// The error for an item that makes no sense as a whole.
fn damaged(item: &Item) -> BackupError {
    let blanks = &item.text[..item.text.len() - item.text.trim_start().len()];
    BackupError::Damaged {
        line: item.lines_before + blanks.matches('\n').count() + 1,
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
