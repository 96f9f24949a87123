//! What the format accepts, and why it refuses the rest.

use std::io;

use serde::{Deserialize, Serialize};

/// The version written, and the newest that is read. Version 2 only adds to version 1, so the parts
/// of both are read alike.
pub const VERSION: u16 = 2;
/// No memory is larger.
pub const MAX_BYTES: u64 = 150_000_000;

/// Why bytes are not a memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FormatError {
    /// There are no bytes at all.
    #[error("the file is empty")]
    Empty,
    /// They do not start as a memory does.
    #[error("not a memory of the Apprentice")]
    Foreign,
    /// A later version wrote them.
    #[error("written by a newer version (format {0}; this version reads up to {VERSION})")]
    Newer(u16),
    /// There are more than [`MAX_BYTES`].
    #[error("too large for a memory (over {} MB)", MAX_BYTES / 1_000_000)]
    TooLarge,
    /// The end is missing.
    #[error("truncated: the end of the file is missing")]
    Truncated,
    /// A checksum is wrong, or the content is impossible.
    #[error("damaged: the content was altered since it was written")]
    Damaged,
}

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// It is not a sound memory.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// The system failed to read it.
    #[error(transparent)]
    Io(#[from] io::Error),
}
