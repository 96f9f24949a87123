//! The memory as bytes: a [`Header`], then the [`Part`]s that it lists.
//!
//! A file is those end to end. The browser stores the same pieces one by one, so that it can load
//! only what a move needs and save only what has changed.

mod header;
mod part;

use std::io::{self, Read, Write};

use serde::{Deserialize, Serialize};

pub(super) use self::header::header_len;
pub use self::{
    header::{Entry, Header, MAX_HEADER_BYTES},
    part::Part,
};
use super::{Memory, record::PAGES};

/// The version written, and the newest that is read.
pub const VERSION: u16 = 1;
/// No memory is larger.
pub const MAX_BYTES: u64 = 150_000_000;

const PROFILE_BYTES: usize = 1024;
const NETWORK_BYTES: usize = 4_000_000;
pub(super) const LESSONS_BYTES: usize = 3 << 20;
/// The pages share what the rest leaves.
pub(super) const PAGE_BYTES: usize =
    (MAX_BYTES as usize - MAX_HEADER_BYTES - PROFILE_BYTES - NETWORK_BYTES - LESSONS_BYTES) / PAGES;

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

/// Reads a file of `length` bytes, one part at a time.
///
/// # Errors
///
/// If the file cannot be read or is not a sound memory.
pub fn read(mut file: impl Read, length: u64) -> Result<(Memory, Header), ReadError> {
    let mut start = Vec::new();
    (&mut file)
        .take(MAX_HEADER_BYTES as u64)
        .read_to_end(&mut start)?;
    let header = Header::of_file(&start, length)?;
    let mut rest = start[header.encoded_len()..].chain(file);
    let (mut memory, mut bytes) = (Memory::new(), Vec::new());
    for entry in header.entries() {
        bytes.resize(entry.length as usize, 0);
        rest.read_exact(&mut bytes)?;
        memory.load(*entry, &bytes)?;
    }
    Ok((memory, header))
}

/// Writes a file, one part at a time.
///
/// # Errors
///
/// If `file` does.
pub fn write(memory: &Memory, mut file: impl Write) -> io::Result<Header> {
    // Encoding twice costs less than holding a second copy of the memory.
    let mut header = Header::default();
    for part in Part::all() {
        header.set(Entry::new(part, &memory.encode(part)));
    }
    file.write_all(&header.encode())?;
    for entry in header.entries() {
        file.write_all(&memory.encode(entry.part))?;
    }
    Ok(header)
}

/// Bytes that no version of the encoder could have written.
#[derive(Debug)]
pub(super) struct Malformed;

/// Takes little-endian numbers off the front of a slice.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Malformed> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(Malformed)?;
        self.0 = rest;
        Ok(*bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Malformed> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Malformed> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// A number of games: eight bytes, but far below what JavaScript can count to.
    pub fn games(&mut self) -> Result<u64, Malformed> {
        let games = u64::from_le_bytes(self.bytes()?);
        (games < 1 << 48).then_some(games).ok_or(Malformed)
    }
}
