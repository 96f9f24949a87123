//! What the statistics hold on one move, and where.

use std::cmp::{Ordering, Reverse};

use super::encoding::Malformed;
use crate::{Column, Position, WIDTH, board::bits};

/// A move's value stops here, and at the negative of this.
pub const MAX_VALUE: i32 = 2_000_000_000;
/// The form of a move that has always won, for a long time.
const MAX_FORM: i32 = 1000;
/// Each result takes the form this fraction of the way to its own end of the scale.
const FORM_INERTIA: i32 = 16;
/// An estimate is the mean of its first tries. Each later one takes it this fraction of the way.
const ESTIMATE_INERTIA: i32 = 10;

/// The statistics of self-play are spread over this many pages, which load and save one by one.
pub(super) const PAGES: usize = 256;
/// Short sorted lists keep an insertion cheap however full the page is.
pub(super) const BUCKETS: usize = 64;
pub(super) const RECORD_BYTES: usize = size_of::<Record>();

/// What a position and its mirror image have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(u64);

impl Key {
    fn hash(self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    pub fn page(self) -> u8 {
        (self.hash() >> 56) as u8
    }

    pub fn bucket(self) -> usize {
        (self.hash() >> 50) as usize % BUCKETS
    }

    fn ply(self) -> u32 {
        let marked = self.0 + bits::BOTTOM;
        (0..WIDTH)
            .map(|index| (((marked >> (index * bits::STRIDE)) & 0x7f) | 1).ilog2())
            .sum()
    }
}

/// Where a position's records are, and which way round they are written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Address {
    pub key: Key,
    to_mirror: Ordering,
}

impl Address {
    pub fn of(position: Position) -> Self {
        let (key, mirror) = (position.key(), bits::mirror(position.key()));
        Self {
            key: Key(key.min(mirror)),
            to_mirror: key.cmp(&mirror),
        }
    }

    /// The column under which a move is recorded. In a symmetric position, twins share one.
    pub fn column(self, played: Column) -> Column {
        match self.to_mirror {
            Ordering::Less => played,
            Ordering::Equal => played.min(played.mirrored()),
            Ordering::Greater => played.mirrored(),
        }
    }

    /// The move that `column` at `other` is here, if the two are one position up to mirroring.
    pub fn same_move(self, other: Self, column: Column) -> Option<Column> {
        let is_flipped = self.to_mirror != other.to_mirror;
        (self.key == other.key).then(|| {
            if is_flipped {
                column.mirrored()
            } else {
                column
            }
        })
    }
}

/// What is known of one move. From its highest bit down, `bits` holds:
///
/// ```text
/// position key (49) | column (3) | flag (1) | form + 1024 (11)
/// ```
///
/// Most records count *results*: their value is the games won less the games lost. In its experience of opponents,
/// the flag marks a refuted move. In self-play it marks another kind of record, an *estimate*,
/// whose form is what the move has proved to be worth, and whose value counts its tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(super) struct Record {
    bits: u64,
    value: i32,
}

impl Record {
    const FLAG: u64 = 1 << 11;
    const FORM: u64 = Self::FLAG - 1;
    const ZERO_FORM: i32 = 1024;

    pub fn new(key: Key, column: Column) -> Self {
        Self {
            bits: (key.0 << 15) | ((column.index() as u64) << 12) | Self::ZERO_FORM as u64,
            value: 0,
        }
    }

    pub fn key(self) -> Key {
        Key(self.bits >> 15)
    }

    /// The key and the column together.
    pub fn move_id(self) -> u64 {
        self.bits >> 12
    }

    pub fn column_index(self) -> usize {
        self.move_id() as usize & 7
    }

    /// Games won less games lost.
    pub fn value(self) -> i32 {
        self.value
    }

    /// A moving average of the results. It starts at 0, so a high one takes many games.
    pub fn form(self) -> i32 {
        (self.bits & Self::FORM) as i32 - Self::ZERO_FORM
    }

    pub fn flag(self) -> bool {
        self.bits & Self::FLAG != 0
    }

    #[must_use]
    pub fn with_flag(self, flag: bool) -> Self {
        Self {
            bits: (self.bits & !Self::FLAG) | if flag { Self::FLAG } else { 0 },
            value: self.value,
        }
    }

    /// In its experience of opponents: whether the move was blamed for a loss, and has not won since.
    pub fn is_refuted(self) -> bool {
        self.flag()
    }

    /// For an estimate: what the move is worth, from -1 to 1.
    pub fn estimate(self) -> f32 {
        self.form() as f32 / MAX_FORM as f32
    }

    fn set_form(&mut self, form: i32) {
        self.bits = (self.bits & !Self::FORM) | (form + Self::ZERO_FORM) as u64;
    }

    pub fn add_result(&mut self, won: bool) {
        let sign = if won { 1 } else { -1 };
        self.value = (self.value + sign).clamp(-MAX_VALUE, MAX_VALUE);
        self.set_form(self.form() + (sign * MAX_FORM - self.form()) / FORM_INERTIA);
        *self = self.with_flag(self.is_refuted() && !won);
    }

    /// Takes an estimate towards `result`, which runs from -1 to 1.
    pub fn add_try(&mut self, result: f32) {
        self.value = (self.value + 1).min(MAX_VALUE);
        let gap = result * MAX_FORM as f32 - self.form() as f32;
        let step = gap / self.value().min(ESTIMATE_INERTIA) as f32;
        self.set_form(self.form() + step.round() as i32);
    }

    /// A value near 0 says little more than no record, and a late position seldom comes back.
    pub fn usefulness(self) -> impl Ord {
        (self.value().abs(), Reverse(self.key().ply()))
    }

    pub fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&{ self.bits }.to_le_bytes());
        bytes.extend_from_slice(&self.value().to_le_bytes());
    }

    pub fn read(bytes: &[u8; RECORD_BYTES]) -> Result<Self, Malformed> {
        let [bits @ .., a, b, c, d] = *bytes;
        let record = Self {
            bits: u64::from_le_bytes(bits),
            value: i32::from_le_bytes([a, b, c, d]),
        };
        let in_range = record.column_index() < WIDTH
            && record.form().abs() <= MAX_FORM
            && (-MAX_VALUE..=MAX_VALUE).contains(&record.value());
        in_range.then_some(record).ok_or(Malformed)
    }
}
