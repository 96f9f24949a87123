//! A backup's text: its [opening](Backup::opening), each [`memory_piece`], then the [`ENDING`].

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Serialize;

use super::{Backup, FORMAT, VERSION};

/// What closes the file.
pub const ENDING: &str = "\n]}\n";

impl Backup {
    /// The file's text up to the Apprentice's memory, in short pieces, with one fact a line.
    pub fn opening(&self) -> impl Iterator<Item = String> {
        let head = format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"records\":{},\n\"unfinished\":{},\n\"journal\":[",
            json(&self.records),
            json(&self.unfinished),
        );
        let entries = self.journal.entries().enumerate();
        let facts = entries.map(|(index, entry)| [separator(index), entry.line()].concat());
        let tail = "\n],\n\"apprentice_memory\":[".to_owned();
        [head].into_iter().chain(facts).chain([tail])
    }
}

/// The text for the piece numbered `index`, from 0, of the Apprentice's memory file.
pub fn memory_piece(index: usize, bytes: &[u8]) -> String {
    format!("{}\"{}\"", separator(index), STANDARD.encode(bytes))
}

const fn separator(index: usize) -> &'static str {
    if index == 0 { "\n" } else { ",\n" }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a backup has only string keys")
}
