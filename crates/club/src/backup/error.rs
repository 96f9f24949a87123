/// The largest file that is read: the longest history, and the Apprentice's fullest memory in Base64.
pub const MAX_BYTES: usize = 300_000_000;
/// The most of a file that is not the Apprentice's memory. It is room for about 500,000 games.
pub const MAX_HISTORY_BYTES: usize = 100_000_000;

/// Why a file is not a backup that can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is over [`MAX_BYTES`], or its history is over [`MAX_HISTORY_BYTES`].
    TooLarge,
    /// It holds nothing.
    Empty,
    /// It is some other kind of file.
    Foreign,
    /// A later release wrote it, in a format that this one cannot read.
    Newer,
    /// Its end is missing.
    Truncated,
    /// It has bytes that are no character in its encoding.
    NotText {
        /// Where, counted from 1.
        line: usize,
    },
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

impl From<serde_json::Error> for BackupError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            Self::Truncated
        } else {
            Self::Damaged { line: error.line() }
        }
    }
}
