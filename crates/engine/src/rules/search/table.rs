//! What the search has learned of the positions that it has met.

use crate::rules::{Move, shape::Bits};

/// The largest board takes 81 bits, which leaves the rest of a slot for its entry.
const KEY_BITS: u32 = 81;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: i32,
    pub bound: Bound,
    pub depth: usize,
    pub best: Move,
}

/// Each bucket keeps the deepest entry and the latest.
pub struct Table {
    buckets: Vec<[u128; 2]>,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self {
            buckets: vec![[0; 2]; (megabytes.max(1) << 20) / size_of::<[u128; 2]>()],
        }
    }

    fn index(&self, key: Bits) -> usize {
        let hash =
            (key as u64 ^ ((key >> 64) as u64).rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    pub fn get(&self, key: Bits) -> Option<Entry> {
        let slot = self.buckets[self.index(key)]
            .into_iter()
            .find(|&slot| key_of(slot) == key)?;
        let packed = (slot >> KEY_BITS) as u64;
        let column = (packed >> 19) as u8 & 15;
        Some(Entry {
            value: (packed as i16).into(),
            bound: [Bound::AtLeast, Bound::AtMost, Bound::Exact][(packed >> 16) as usize & 3],
            best: if packed >> 18 & 1 == 0 {
                Move::Drop(column)
            } else {
                Move::Pop(column)
            },
            depth: depth_of(slot),
        })
    }

    pub fn put(&mut self, key: Bits, entry: Entry) {
        let best = match entry.best {
            Move::Drop(column) => column << 1,
            Move::Pop(column) => column << 1 | 1,
            Move::Draw => 0,
        };
        let packed = u64::from(entry.value as u16)
            | (entry.bound as u64) << 16
            | u64::from(best) << 18
            | (entry.depth as u64) << 23;
        let index = self.index(key);
        let [deepest, latest] = &mut self.buckets[index];
        let slot = if entry.depth >= depth_of(*deepest) || key_of(*deepest) == key {
            deepest
        } else {
            latest
        };
        *slot = key | u128::from(packed) << KEY_BITS;
    }
}

const fn key_of(slot: u128) -> Bits {
    slot & ((1 << KEY_BITS) - 1)
}

const fn depth_of(slot: u128) -> usize {
    (slot >> (KEY_BITS + 23)) as usize
}
