//! The bounds already proved, by position.

use std::{fmt, hint::select_unpredictable};

use super::node::{Bounds, Node};
use crate::board::bits;

const MAX_MEGABYTES: usize = 16 * 1024;
const BUCKETS_PER_MEGABYTE: usize = (1 << 20) / size_of::<Bucket>();
/// Later than this, a search hardly ever meets both a position and its mirror image.
const MIRROR_PLIES: usize = 16;
/// From this ply on, positions are many, cheap and soon useless. They share a part of the table
/// small enough to stay in the processor's cache, since waiting for memory would cost more.
const LATE_PLY: usize = 21;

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

/// Where a position belongs in the table.
///
/// Its 49-bit key is scrambled one to one; the high bits choose the bucket, and the low 40 are the
/// check. Even the smallest table tells apart more than the 9 bits left out, so two positions are
/// never mistaken for each other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    bucket: usize,
    check: u64,
}

/// What is known of a position. All zeros means nothing is.
///
/// ```text
/// 63       24 23  18 17  12 11      6 5       0
///    check     effort  lane  21 - upper  21 + lower
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry(u64);

impl Entry {
    const WIDEST: i8 = 21;

    /// `nodes` is what the proof cost, and `best_lane` the move that last reached a target.
    #[inline]
    pub fn new(bounds: Bounds, best_lane: Option<usize>, nodes: u64) -> Self {
        let lower = (Self::WIDEST + bounds.lower) as u64;
        let upper = (Self::WIDEST - bounds.upper) as u64;
        let lane = best_lane.map_or(0, |lane| lane as u64 + 1);
        let effort = u64::from((nodes | 1).ilog2());
        Self(effort << 18 | lane << 12 | upper << 6 | lower)
    }

    #[inline]
    pub fn bounds(self) -> Bounds {
        Bounds {
            lower: self.field(0) as i8 - Self::WIDEST,
            upper: Self::WIDEST - self.field(6) as i8,
        }
    }

    /// Only a hint: it may come from the mirror image.
    #[inline]
    pub fn best_lane(self) -> Option<usize> {
        self.field(12).checked_sub(1)
    }

    #[inline]
    fn effort(self) -> usize {
        self.field(18)
    }

    #[inline]
    fn field(self, shift: u32) -> usize {
        (self.0 >> shift & 63) as usize
    }

    #[inline]
    fn is_for(self, place: Place) -> bool {
        (self.0 ^ place.check) >> 24 == 0
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Bucket {
    costliest: Entry,
    latest: Entry,
}

pub struct Table {
    buckets: Vec<Bucket>,
    /// How many of the first buckets are kept for late positions.
    late_buckets: usize,
}

impl Table {
    pub fn new(megabytes: usize) -> Result<Self, TableError> {
        if !(1..=MAX_MEGABYTES).contains(&megabytes) {
            return Err(TableError::OutOfRange);
        }
        let (mut buckets, len) = (Vec::new(), megabytes * BUCKETS_PER_MEGABYTE);
        buckets
            .try_reserve_exact(len)
            .map_err(|_| TableError::OutOfMemory(megabytes))?;
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize(len, Bucket::default());
        let late_buckets = (len / 64).max(BUCKETS_PER_MEGABYTE).min(len / 2);
        Ok(Self {
            buckets,
            late_buckets,
        })
    }

    pub fn megabytes(&self) -> usize {
        self.buckets.len() / BUCKETS_PER_MEGABYTE
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    #[inline]
    pub fn place(&self, node: &Node) -> Place {
        let mut key = node.mover + node.occupied;
        if node.ply < MIRROR_PLIES {
            key = key.min(bits::mirror(key));
        }
        let scrambled = key.wrapping_mul(0x9e37_79b9_7f4a_7c15 << 15);
        let (first, len) = if node.ply >= LATE_PLY {
            (0, self.late_buckets)
        } else {
            (self.late_buckets, self.buckets.len() - self.late_buckets)
        };
        Place {
            bucket: first + (((scrambled >> 32) * len as u64) >> 32) as usize,
            check: scrambled << 9,
        }
    }

    /// Starts to bring a bucket into the cache, where the processor offers that.
    #[inline]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn prefetch(&self, place: Place) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE, and a prefetch has no effect that a program can see.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(
                self.buckets.as_ptr().wrapping_add(place.bucket).cast(),
                _MM_HINT_T0,
            );
        }
    }

    #[inline]
    pub fn get(&self, place: Place) -> Entry {
        let Bucket { costliest, latest } = self.buckets[place.bucket];
        let otherwise = select_unpredictable(latest.is_for(place), latest, Entry::default());
        select_unpredictable(costliest.is_for(place), costliest, otherwise)
    }

    #[inline]
    pub fn set(&mut self, place: Place, entry: Entry) {
        let entry = Entry(place.check | entry.0);
        let bucket = &mut self.buckets[place.bucket];
        if bucket.costliest.is_for(place) {
            bucket.costliest = entry;
        } else if entry.effort() >= bucket.costliest.effort() {
            bucket.latest = std::mem::replace(&mut bucket.costliest, entry);
        } else {
            bucket.latest = entry;
        }
    }
}

/// With pages of 4 kB, nearly every look-up would first wait for its address to be translated.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE_BYTES: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE_BYTES);
    if let Some(len) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies in `memory`, and this advice changes no content. It may be refused.
        unsafe { libc::madvise(start.add(skipped).cast(), len, libc::MADV_HUGEPAGE) };
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Table({} MB)", self.megabytes())
    }
}
