//! The bounds already proved, by position.

use std::{fmt, hint::select_unpredictable};

use super::{
    layout::{Classic, Layout, Wide},
    node::{Bounds, Node},
};

const MAX_MEGABYTES: usize = 16 * 1024;
const BUCKETS_PER_MEGABYTE: usize = (1 << 20) / size_of::<Bucket>();
/// Later than this, a search hardly ever meets both a position and its mirror image.
const MIRROR_PLIES: usize = 16;
/// With so few free cells, positions are many, cheap and soon useless. They share a part of the table
/// small enough to stay in the processor's cache, since waiting for memory would cost more.
const LATE_CELLS: usize = 21;
const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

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

/// A layout whose positions can be kept in the table. Two of them are never mistaken for each other.
pub trait Stored: Layout {
    /// Where a position belongs.
    type Place: Copy + fmt::Debug + Default;

    fn place(&self, table: &Table, node: &Node<Self>) -> Self::Place;
    fn prefetch(table: &Table, place: Self::Place);
    fn get(table: &Table, place: Self::Place) -> Entry;
    fn set(table: &mut Table, place: Self::Place, entry: Entry);
}

/// A bucket, and what tells a position from the others in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place<Check> {
    bucket: usize,
    check: Check,
}

/// What is known of a position. All zeros means nothing is.
///
/// ```text
/// 63       24 23  18 17  14 13       7 6        0
///    check     effort  lane  36 - upper  36 + lower
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry(u64);

impl Entry {
    const WIDEST: i8 = 36;

    /// `nodes` is what the proof cost, and `best_lane` the move that last reached a target.
    #[inline]
    pub fn new(bounds: Bounds, best_lane: Option<usize>, nodes: u64) -> Self {
        let lower = (Self::WIDEST + bounds.lower) as u64;
        let upper = (Self::WIDEST - bounds.upper) as u64;
        let lane = best_lane.map_or(0, |lane| lane as u64 + 1);
        let effort = u64::from((nodes | 1).ilog2());
        Self(effort << 18 | lane << 14 | upper << 7 | lower)
    }

    #[inline]
    pub fn bounds(self) -> Bounds {
        Bounds {
            lower: self.field(0, 7) as i8 - Self::WIDEST,
            upper: Self::WIDEST - self.field(7, 7) as i8,
        }
    }

    /// Only a hint: it may come from the mirror image.
    #[inline]
    pub fn best_lane(self) -> Option<usize> {
        self.field(14, 4).checked_sub(1)
    }

    #[inline]
    fn effort(self) -> usize {
        self.field(18, 6)
    }

    #[inline]
    fn field(self, shift: u32, bits: u32) -> usize {
        (self.0 >> shift & ((1 << bits) - 1)) as usize
    }

    #[inline]
    fn has_check(self, check: u64) -> bool {
        (self.0 ^ check) >> 24 == 0
    }
}

/// For the classic board, the costliest entry and then the latest. For the others, one entry and the rest of its key.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Bucket(Entry, Entry);

pub struct Table {
    buckets: Vec<Bucket>,
    /// How many of the first buckets are kept for late positions.
    late_buckets: usize,
    /// The [`Layout::STRIDE`] of the positions in it, unless it is empty.
    stride: Option<usize>,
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
            stride: None,
        })
    }

    pub fn megabytes(&self) -> usize {
        self.buckets.len() / BUCKETS_PER_MEGABYTE
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.stride = None;
    }

    /// Empties it if it holds the positions of another layout than `L`.
    #[inline]
    pub fn keep_for<L: Layout>(&mut self) {
        if self.stride.is_some_and(|stride| stride != L::STRIDE) {
            self.clear();
        }
        self.stride = Some(L::STRIDE);
    }

    #[inline(always)]
    fn bucket_of(&self, hash: u64, free_cells: usize) -> usize {
        let (first, len) = if free_cells <= LATE_CELLS {
            (0, self.late_buckets)
        } else {
            (self.late_buckets, self.buckets.len() - self.late_buckets)
        };
        first + (((hash >> 32) * len as u64) >> 32) as usize
    }

    /// Starts to bring a bucket into the cache, where the processor offers that.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    fn prefetch(&self, bucket: usize) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE, and a prefetch has no effect that a program can see.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(
                self.buckets.as_ptr().wrapping_add(bucket).cast(),
                _MM_HINT_T0,
            );
        }
    }
}

/// A number that only this position has, and early on its mirror image.
#[inline(always)]
fn key<L: Layout>(layout: &L, node: &Node<L>) -> L::Bits {
    let key = node.mover + node.occupied;
    match node.ply < MIRROR_PLIES {
        true => key.min(layout.mirror(key)),
        false => key,
    }
}

/// The 49-bit key is scrambled one to one; the high bits choose the bucket, and the low 40 are the
/// check. Even the smallest table tells apart more than the 9 bits left out.
impl Stored for Classic {
    type Place = Place<u64>;

    #[inline(always)]
    fn place(&self, table: &Table, node: &Node<Self>) -> Place<u64> {
        let scrambled = key(self, node).wrapping_mul(SCRAMBLER << 15);
        Place {
            bucket: table.bucket_of(scrambled, self.cells() - node.ply),
            check: scrambled << 9,
        }
    }

    #[inline(always)]
    fn prefetch(table: &Table, place: Place<u64>) {
        table.prefetch(place.bucket);
    }

    #[inline(always)]
    fn get(table: &Table, Place { bucket, check }: Place<u64>) -> Entry {
        let Bucket(costliest, latest) = table.buckets[bucket];
        let otherwise = select_unpredictable(latest.has_check(check), latest, Entry::default());
        select_unpredictable(costliest.has_check(check), costliest, otherwise)
    }

    #[inline(always)]
    fn set(table: &mut Table, Place { bucket, check }: Place<u64>, entry: Entry) {
        let (entry, Bucket(costliest, latest)) =
            (Entry(check | entry.0), &mut table.buckets[bucket]);
        if costliest.has_check(check) {
            *costliest = entry;
        } else if entry.effort() >= costliest.effort() {
            *latest = std::mem::replace(costliest, entry);
        } else {
            *latest = entry;
        }
    }
}

/// The whole key is kept, with the rules. An entry then fills a bucket, so two buckets work as one.
impl Stored for Wide {
    type Place = Place<[u64; 2]>;

    #[inline(always)]
    fn place(&self, table: &Table, node: &Node<Self>) -> Self::Place {
        let (key, rules) = (key(self, node), self.rules);
        let tag = (rules.width() << 8 | rules.height() << 4 | rules.line()) as u64;
        let (low, high) = (key as u64, ((key >> 64) as u64) << 12 | tag);
        let hash = low.wrapping_add(high.wrapping_mul(SCRAMBLER));
        let hash = (hash ^ hash >> 32).wrapping_mul(SCRAMBLER);
        Place {
            bucket: table.bucket_of(hash, self.cells() - node.ply) & !1,
            check: [high << 24, low],
        }
    }

    #[inline(always)]
    fn prefetch(table: &Table, place: Self::Place) {
        table.prefetch(place.bucket);
        table.prefetch(place.bucket + 1);
    }

    #[inline(always)]
    fn get(table: &Table, Place { bucket, check }: Self::Place) -> Entry {
        let (costliest, latest) = (table.buckets[bucket], table.buckets[bucket + 1]);
        let otherwise = select_unpredictable(latest.has_key(check), latest.0, Entry::default());
        select_unpredictable(costliest.has_key(check), costliest.0, otherwise)
    }

    #[inline(always)]
    fn set(table: &mut Table, Place { bucket, check }: Self::Place, entry: Entry) {
        let new = Bucket(Entry(check[0] | entry.0), Entry(check[1]));
        let costliest = &mut table.buckets[bucket];
        if costliest.has_key(check) {
            *costliest = new;
        } else if entry.effort() >= costliest.0.effort() {
            table.buckets[bucket + 1] = std::mem::replace(costliest, new);
        } else {
            table.buckets[bucket + 1] = new;
        }
    }
}

impl Bucket {
    #[inline(always)]
    fn has_key(self, [high, low]: [u64; 2]) -> bool {
        self.0.has_check(high) & (self.1.0 == low)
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
