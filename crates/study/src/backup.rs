//! The file that carries history, scores and settings to another browser.

use quatre_web::setup::Setup;
use quatre_web::storage::{
    Preferences,
    results::{HISTORY_LENGTH, Results},
};
use serde::{Deserialize, Serialize};

/// A full history takes about 150 kB.
pub const MAX_BYTES: usize = 2_000_000;
const FORMAT: &str = "quatre-en-ligne-backup";
const VERSION: u64 = 1;
/// The last moment that a JavaScript date can hold. No stored number may be larger.
const MAX_NUMBER: u64 = 8_640_000_000_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub preferences: Preferences,
    pub setup: Setup,
    pub results: Results,
}

/// Why a file is not a backup that can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    Empty,
    /// It is some other kind of file.
    Foreign,
    /// A later release wrote it.
    Newer,
    Truncated,
    Damaged {
        line: usize,
    },
    /// The game at this place in the file, counted from 1, is unfinished or has an impossible date.
    ImpossibleGame {
        number: usize,
    },
    ImpossibleScores,
}

#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    backup: &'a Backup,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

impl Backup {
    pub fn to_json(&self) -> String {
        let file = File {
            format: FORMAT,
            version: VERSION,
            backup: self,
        };
        serde_json::to_string_pretty(&file).expect("a backup has only string keys") + "\n"
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = decode(bytes);
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(BackupError::Empty);
        }
        if !text.contains(FORMAT) {
            return Err(BackupError::Foreign);
        }
        let header: Header = serde_json::from_str(text)?;
        match header.version {
            _ if header.format != FORMAT => Err(BackupError::Foreign),
            VERSION => serde_json::from_str::<Self>(text)?.checked(),
            0 => Err(BackupError::Foreign),
            _ => Err(BackupError::Newer),
        }
    }

    fn checked(self) -> Result<Self, BackupError> {
        let Results {
            tallies,
            records,
            games,
        } = &self.results;
        let impossible = games.iter().enumerate().position(|(index, game)| {
            index >= HISTORY_LENGTH
                || game.moves.outcome().is_none()
                || game.id.max(game.ended) > MAX_NUMBER
        });
        if let Some(index) = impossible {
            return Err(BackupError::ImpossibleGame { number: index + 1 });
        }
        let sound = tallies.len() <= HISTORY_LENGTH
            && tallies.iter().all(|tally| tally.source <= MAX_NUMBER)
            && records
                .iter()
                .all(|record| (4..=21).contains(&record.discs));
        if sound {
            Ok(self)
        } else {
            Err(BackupError::ImpossibleScores)
        }
    }

    /// Adds the backup's results to `results`, and returns how many games the history gained.
    pub fn merge_into(&self, results: &mut Results) -> usize {
        let before = results.clone();
        let mut imported = self.results.clone();
        imported
            .tallies
            .iter_mut()
            .for_each(|tally| tally.imported = true);
        results.merge(&imported);
        results
            .games
            .iter()
            .filter(|game| !before.contains(game))
            .count()
    }
}

/// Windows editors may save a file again as UTF-16.
fn decode(bytes: &[u8]) -> String {
    let read_unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(
        &bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(read_unit)
            .collect::<Vec<_>>(),
    )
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
