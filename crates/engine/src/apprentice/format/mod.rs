//! The memory as bytes: a [`Header`], then the [`Part`]s that it lists.
//!
//! A file is those end to end. The browser stores the same pieces one by one, so that it can load
//! only what a move needs and save only what has changed.

mod codec;
mod error;
mod header;

use std::io::{self, Read, Write};

pub(super) use self::header::header_len;
pub use self::{
    error::{FormatError, MAX_BYTES, ReadError, VERSION},
    header::{Entry, Header, MAX_HEADER_BYTES},
};
use super::memory::Memory;
pub use super::part::Part;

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
