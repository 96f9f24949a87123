//! The start of a memory: its version, and the list of its parts.

use std::cmp::Ordering;

use bytes::Buf;

use super::error::{FormatError, MAX_BYTES, VERSION};
use crate::apprentice::{encoding::Malformed, part::Part, record::PAGES};

const MAGIC: [u8; 8] = *b"QUATREAP";
/// The magic, the version and the number of entries.
const PREFIX_BYTES: usize = 12;
const ENTRY_BYTES: usize = 10;
const CHECKSUM_BYTES: usize = 4;
/// This much of the start of a file always holds its header.
pub const MAX_HEADER_BYTES: usize = header_len(Part::CORE.len() + PAGES);

pub const fn header_len(entries: usize) -> usize {
    PREFIX_BYTES + entries * ENTRY_BYTES + CHECKSUM_BYTES
}

/// What a header says of one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Which part it is.
    pub part: Part,
    /// Its size in bytes.
    pub length: u32,
    /// The CRC-32 of its bytes.
    pub checksum: u32,
}

impl Entry {
    /// Describes `bytes`.
    pub fn new(part: Part, bytes: &[u8]) -> Self {
        Self {
            part,
            length: bytes.len() as u32,
            checksum: crc32fast::hash(bytes),
        }
    }

    /// Checks that `bytes` are the ones described.
    ///
    /// # Errors
    ///
    /// If their length or checksum differs.
    pub fn check(self, bytes: &[u8]) -> Result<(), FormatError> {
        let matches = Self::new(self.part, bytes) == self;
        matches.then_some(()).ok_or(FormatError::Damaged)
    }

    fn read(reader: &mut &[u8]) -> Result<Self, Malformed> {
        let number = reader.try_get_u16_le()?;
        let part = Part::all().find(|part| part.number() == number);
        let entry = Self {
            part: part.ok_or(Malformed)?,
            length: reader.try_get_u32_le()?,
            checksum: reader.try_get_u32_le()?,
        };
        let fits = (1..=entry.part.max_bytes()).contains(&(entry.length as usize));
        fits.then_some(entry).ok_or(Malformed)
    }
}

/// The list of a memory's parts. The default lists none: a memory that knows nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    version: u16,
    entries: Vec<Entry>,
}

impl Default for Header {
    fn default() -> Self {
        Self {
            version: VERSION,
            entries: Vec::new(),
        }
    }
}

impl Header {
    /// The parts, in the order of the file.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Lists `entry` in place of the same part's, or lists neither if it has no bytes. A header
    /// read from an older version becomes one of the present version.
    pub fn set(&mut self, entry: Entry) {
        self.version = VERSION;
        self.entries.retain(|old| old.part != entry.part);
        if entry.length > 0 {
            let index = self.entries.partition_point(|old| old.part < entry.part);
            self.entries.insert(index, entry);
        }
    }

    /// The header's own size, and so where the first part starts.
    pub fn encoded_len(&self) -> usize {
        header_len(self.entries.len())
    }

    /// The header as bytes.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(self.version.to_le_bytes());
        bytes.extend((self.entries.len() as u16).to_le_bytes());
        for entry in &self.entries {
            bytes.extend(entry.part.number().to_le_bytes());
            bytes.extend(entry.length.to_le_bytes());
            bytes.extend(entry.checksum.to_le_bytes());
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads the header that `start` begins with.
    ///
    /// # Errors
    ///
    /// If there is none, or it is cut, damaged or newer.
    pub fn decode(start: &[u8]) -> Result<Self, FormatError> {
        if start.is_empty() {
            return Err(FormatError::Empty);
        }
        if !start.starts_with(&MAGIC) && !MAGIC.starts_with(start) {
            return Err(FormatError::Foreign);
        }
        let cut = |_| FormatError::Truncated;
        let mut reader = start.get(MAGIC.len()..).unwrap_or_default();
        let version = reader.try_get_u16_le().map_err(cut)?;
        if version > VERSION {
            return Err(FormatError::Newer(version));
        }
        let count = usize::from(reader.try_get_u16_le().map_err(cut)?);
        if header_len(count) > MAX_HEADER_BYTES {
            return Err(FormatError::Damaged);
        }
        let stored = start
            .get(..header_len(count))
            .ok_or(FormatError::Truncated)?;
        let mut header = Self::default();
        for _ in 0..count {
            header.set(Entry::read(&mut reader).map_err(|Malformed| FormatError::Damaged)?);
        }
        header.version = version;
        // One comparison checks the order of the entries and the checksum.
        let sound = version > 0 && header.encode() == stored;
        sound.then_some(header).ok_or(FormatError::Damaged)
    }

    /// Reads the header of a file of `length` bytes from its first [`MAX_HEADER_BYTES`].
    ///
    /// # Errors
    ///
    /// As [`decode`](Self::decode), and if the file is too large or not as long as its header says.
    pub fn of_file(start: &[u8], length: u64) -> Result<Self, FormatError> {
        let header = match Self::decode(start) {
            Err(newer @ FormatError::Newer(_)) => Err(newer),
            _ if length > MAX_BYTES => Err(FormatError::TooLarge),
            decoded => decoded,
        }?;
        let parts: u64 = header
            .entries
            .iter()
            .map(|entry| u64::from(entry.length))
            .sum();
        match length.cmp(&(header.encoded_len() as u64 + parts)) {
            Ordering::Less => Err(FormatError::Truncated),
            Ordering::Equal => Ok(header),
            Ordering::Greater => Err(FormatError::Damaged),
        }
    }
}
