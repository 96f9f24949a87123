//! The bounds already proved, by position.

use std::fmt;

use super::node::Bounds;

const MAX_MEGABYTES: usize = 16 * 1024;

/// Why a solver cannot have its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    /// The size is zero or absurd.
    #[error("the table takes from 1 to {MAX_MEGABYTES} MB")]
    OutOfRange,
    /// The memory was refused.
    #[error("not enough memory for a table of {0} MB")]
    OutOfMemory(usize),
}

pub struct Table(Vec<u64>);

impl Table {
    pub fn new(megabytes: usize) -> Result<Self, TableError> {
        if !(1..=MAX_MEGABYTES).contains(&megabytes) {
            return Err(TableError::OutOfRange);
        }
        let mut entries = Vec::new();
        entries
            .try_reserve_exact(megabytes << 17)
            .map_err(|_| TableError::OutOfMemory(megabytes))?;
        entries.resize(megabytes << 17, 0);
        Ok(Self(entries))
    }

    pub fn megabytes(&self) -> usize {
        self.0.len() >> 17
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    fn index(&self, key: u64) -> usize {
        (((key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) * self.0.len() as u64) >> 32) as usize
    }

    pub fn get(&self, key: u64) -> Bounds {
        let entry = self.0[self.index(key)];
        let entry = if entry >> 12 == key { entry } else { 0 };
        Bounds {
            lower: (entry & 63) as i8 - 21,
            upper: 21 - (entry >> 6 & 63) as i8,
        }
    }

    pub fn set(&mut self, key: u64, bounds: Bounds) {
        let index = self.index(key);
        self.0[index] = key << 12 | ((21 - bounds.upper) as u64) << 6 | (bounds.lower + 21) as u64;
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Table({} MB)", self.megabytes())
    }
}
