//! Which weights a position selects. This layout is part of the memory format.
//!
//! A tuple is a small group of cells, with a weight for each way of filling it. A cell is the
//! player's, the opponent's, empty, or empty and playable. Gravity rules out most fillings, so they
//! are numbered column by column, and the tables stay small enough for the processor's cache.

use std::{array, sync::LazyLock};

use super::threats::{TABLE_SIZES, table_indices};
use crate::{Column, HEIGHT, Position, WIDTH, board::bits};

/// Each shape is laid everywhere it fits: `(columns, rows, rise from one column to the next)`.
const SHAPES: [(usize, usize, usize); 6] = [
    (4, 1, 0),
    (4, 2, 0),
    (5, 2, 0),
    (3, 3, 0),
    (2, 6, 0),
    (4, 2, 1),
];
/// The number of places for the shapes, a place and its mirror image counting as one.
const TUPLES: usize = 63;
/// Each tuple reads the board, then its mirror image.
const READINGS: usize = 2 * TUPLES;
/// A column is a marker bit, above one bit for each disc.
const COLUMN_STATES: usize = 1 << bits::STRIDE;

/// Four 16-bit indices are added at once as one `u64`, since WebAssembly may have no vectors.
const LANES: usize = 4;
type Terms = [u64; READINGS.div_ceil(LANES)];

/// What a disc does to one reading.
#[derive(Clone, Copy)]
struct Shift {
    reading: u8,
    by: i16,
}

pub struct Layout {
    /// What each state of each column adds to each reading's index within its table.
    terms: Vec<Terms>,
    /// For each state of each column, the few readings that the player's next disc there alters.
    shifts: Vec<Vec<Shift>>,
    table_starts: [u32; READINGS],
    threat_tables_start: u32,
}

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

impl Layout {
    fn new() -> Self {
        let mut terms = vec![[0; READINGS]; WIDTH * COLUMN_STATES];
        let mut table_starts = [0; READINGS];
        let mut start = 0;
        for (tuple, cells) in tuples().into_iter().enumerate() {
            let mut size = 1;
            for column in Column::ALL {
                let (numbers, count) = number_fillings(column_state(cells, column));
                for (state, number) in numbers.into_iter().enumerate() {
                    let term = i16::try_from(number * size).expect("a table has 15-bit indices");
                    terms[column.index() * COLUMN_STATES + state][2 * tuple] = term;
                    terms[column.mirrored().index() * COLUMN_STATES + state][2 * tuple + 1] = term;
                }
                size *= count;
            }
            table_starts[2 * tuple..][..2].fill(start);
            start += size;
        }
        Self {
            shifts: (0..terms.len()).map(|row| shifts(&terms, row)).collect(),
            terms: terms.iter().map(pack).collect(),
            table_starts,
            threat_tables_start: start,
        }
    }

    /// The weights of one side's tuples and first two threat tables. Red's come first, then
    /// Yellow's. The other tables follow both, so that the weights of version 1 keep their places.
    fn side_len(&self) -> u32 {
        self.threat_tables_start + TABLE_SIZES[0] + TABLE_SIZES[1]
    }

    pub fn weight_count(&self) -> usize {
        2 * (self.side_len() + TABLE_SIZES[2] + TABLE_SIZES[3]) as usize
    }

    /// Reads `position` once, for all the moves that may follow.
    pub fn read(&self, position: Position) -> Reading<'_> {
        let rows = Column::ALL.map(|column| &self.terms[row(position, column)]);
        let sums: Terms = array::from_fn(|word| rows.iter().map(|terms| terms[word]).sum());
        let side = position.ply() as u32 % 2;
        let side_start = side * self.side_len();
        let mut before = self.table_starts;
        for (indices, sum) in before.chunks_mut(LANES).zip(sums) {
            for (lane, index) in indices.iter_mut().enumerate() {
                *index += side_start + u32::from((sum >> (16 * lane)) as u16);
            }
        }
        Reading {
            layout: self,
            position,
            side,
            before,
        }
    }
}

/// A position as indices of weights.
pub struct Reading<'a> {
    layout: &'a Layout,
    position: Position,
    /// 0 for Red, 1 for Yellow.
    side: u32,
    /// The tuples' weights, before the move.
    pub before: [u32; READINGS],
}

impl Reading<'_> {
    /// The weights that a disc in `column` swaps: `(old, new)`.
    pub fn swaps(&self, column: Column) -> impl Iterator<Item = (u32, u32)> {
        self.shifts(column).iter().map(|shift| {
            let old = self.before[usize::from(shift.reading)];
            (old, old.wrapping_add_signed(shift.by.into()))
        })
    }

    /// The tuples' weights after a disc in `column`.
    pub fn after(&self, column: Column) -> [u32; READINGS] {
        let mut after = self.before;
        for (shift, (_, new)) in self.shifts(column).iter().zip(self.swaps(column)) {
            after[usize::from(shift.reading)] = new;
        }
        after
    }

    /// The threat tables' weights after a disc in `column`.
    pub fn threats_after(&self, column: Column) -> [u32; 4] {
        let [urgent, lasting, lowest, shared] = table_indices(self.position.play_unchecked(column));
        let side_len = self.layout.side_len();
        let first = self.side * side_len + self.layout.threat_tables_start;
        let third = 2 * side_len + self.side * (TABLE_SIZES[2] + TABLE_SIZES[3]);
        [
            first + urgent,
            first + TABLE_SIZES[0] + lasting,
            third + lowest,
            third + TABLE_SIZES[2] + shared,
        ]
    }

    fn shifts(&self, column: Column) -> &[Shift] {
        &self.layout.shifts[row(self.position, column)]
    }
}

/// Where the layout's tables hold the present state of `column`.
fn row(position: Position, column: Column) -> usize {
    column.index() * COLUMN_STATES + column_state(position.key() + bits::BOTTOM, column)
}

fn pack(terms: &[i16; READINGS]) -> Terms {
    let mut packed = Terms::default();
    for (reading, &term) in terms.iter().enumerate() {
        packed[reading / LANES] |= (term as u64) << (16 * (reading % LANES));
    }
    packed
}

fn shifts(terms: &[[i16; READINGS]], row: usize) -> Vec<Shift> {
    let height = (row % COLUMN_STATES).max(1).ilog2();
    if height as usize == HEIGHT {
        return Vec::new();
    }
    // The marker becomes the player's disc, and a new marker goes above it.
    let (old, new) = (&terms[row], &terms[row + (2 << height)]);
    let shift = |reading: usize| Shift {
        reading: reading as u8,
        by: new[reading] - old[reading],
    };
    (0..READINGS)
        .map(shift)
        .filter(|shift| shift.by != 0)
        .collect()
}

fn column_state(cells: u64, column: Column) -> usize {
    (cells >> (column.index() * bits::STRIDE)) as usize % COLUMN_STATES
}

fn tuples() -> [u64; TUPLES] {
    let mut tuples = Vec::new();
    for (columns, rows, rise) in SHAPES {
        // A diagonal band may stick out by one cell, at the bottom or at the top.
        let bottoms = HEIGHT + 1 - rows - rise * (columns - 1) + 2 * rise;
        for (left, bottom) in
            (0..=WIDTH - columns).flat_map(|left| (0..bottoms).map(move |bottom| (left, bottom)))
        {
            let cells = (0..columns).fold(0, |cells, step| {
                let segment = (((1_u64 << rows) - 1) << (bottom + step * rise)) >> rise;
                cells | (segment << ((left + step) * bits::STRIDE))
            }) & bits::BOARD;
            if !tuples.contains(&bits::mirror(cells)) {
                tuples.push(cells);
            }
        }
    }
    tuples.try_into().expect("TUPLES counts the shapes' places")
}

/// Numbers what the `watched` cells of a column can show, and counts the possibilities.
fn number_fillings(watched: usize) -> ([u32; COLUMN_STATES], u32) {
    let mut seen = Vec::new();
    let numbers = array::from_fn(|state| {
        let playable = 1 << state.max(1).ilog2();
        let occupied = playable - 1;
        let filling = [state & occupied, occupied, playable].map(|cells| cells & watched);
        let known = seen.iter().position(|&other| other == filling);
        known.unwrap_or_else(|| {
            seen.push(filling);
            seen.len() - 1
        }) as u32
    });
    (numbers, seen.len() as u32)
}
