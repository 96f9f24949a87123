//! Which weights a position selects. This layout is part of the memory format.
//!
//! A tuple is a small group of cells, with a weight for each way of filling it. A cell is the
//! player's, the opponent's, empty, or empty and playable. Gravity rules out most fillings, so they
//! are numbered column by column, and the tables stay small enough for the processor's cache.

use std::{array, sync::LazyLock};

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

/// The sizes of the two tables that count threats.
const URGENT_TABLE: usize = 81;
const LASTING_TABLE: usize = 81 * 6;
/// How many of a position's weights come from those tables. They come last.
pub const THREAT_READINGS: usize = 2;

/// The indices of the weights that a position selects.
pub type Selection = [u32; READINGS + THREAT_READINGS];

pub struct Layout {
    /// What each state of each column adds to each reading's index within its table.
    terms: Vec<[u16; READINGS]>,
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
                    let term = u16::try_from(number * size).expect("a table has 16-bit indices");
                    terms[column.index() * COLUMN_STATES + state][2 * tuple] = term;
                    terms[column.mirrored().index() * COLUMN_STATES + state][2 * tuple + 1] = term;
                }
                size *= count;
            }
            table_starts[2 * tuple..][..2].fill(start);
            start += size;
        }
        Self {
            terms,
            table_starts,
            threat_tables_start: start,
        }
    }

    /// The number of weights: one set for Red's moves, then one for Yellow's.
    pub fn weight_count(&self) -> usize {
        2 * (self.threat_tables_start as usize + URGENT_TABLE + LASTING_TABLE)
    }

    /// Reads `position` once, for all the moves that may follow.
    pub fn read(&self, position: Position) -> Reading<'_> {
        let marked = position.key() + bits::BOTTOM;
        let mut indices = [0; READINGS];
        for column in Column::ALL {
            for (index, term) in indices.iter_mut().zip(self.terms(marked, column)) {
                *index += term;
            }
        }
        Reading {
            layout: self,
            position,
            indices,
        }
    }

    fn terms(&self, marked: u64, column: Column) -> &[u16; READINGS] {
        &self.terms[column.index() * COLUMN_STATES + column_state(marked, column)]
    }
}

pub struct Reading<'a> {
    layout: &'a Layout,
    position: Position,
    indices: [u16; READINGS],
}

impl Reading<'_> {
    /// The weights selected once a disc is dropped in `column`.
    pub fn after(&self, column: Column) -> Selection {
        let Self {
            layout, position, ..
        } = *self;
        let next = position.play_unchecked(column);
        let old = layout.terms(position.key() + bits::BOTTOM, column);
        let new = layout.terms(
            next.waiter_bits() + next.occupied_bits() + bits::BOTTOM,
            column,
        );
        let side = (position.ply() % 2 * layout.weight_count() / 2) as u32;
        let mut selection = [side; READINGS + THREAT_READINGS];
        for reading in 0..READINGS {
            let index = self.indices[reading] - old[reading] + new[reading];
            selection[reading] += layout.table_starts[reading] + u32::from(index);
        }
        let (urgent, lasting) = threat_counts(next);
        selection[READINGS] += layout.threat_tables_start + urgent;
        selection[READINGS + 1] += layout.threat_tables_start + URGENT_TABLE as u32 + lasting;
        selection
    }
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

/// Tuples are local, but threats decide a game from anywhere on the board. So two more tables are
/// indexed by how many there are of each kind: 0, 1, or more. What they are worth is learned too.
fn threat_counts(position: Position) -> (u32, u32) {
    let occupied = position.occupied_bits();
    let playable = bits::playable(occupied);
    let [own, other] =
        [position.waiter_bits(), position.mover_bits()].map(|discs| bits::threats(discs, occupied));
    let stacked = |threats: u64| threats & (threats >> 1) & (playable | (playable << 1));
    let digits = |kinds: [u64; 4]| {
        kinds
            .into_iter()
            .fold(0, |number, cells| 3 * number + cells.count_ones().min(2))
    };
    let urgent = digits([
        own & playable,
        other & playable,
        stacked(own),
        stacked(other),
    ]);
    let own_later = own & !playable & !(other << 1);
    let other_later = other & !playable & !(own << 1);
    let lasting = digits([
        own_later & bits::ODD_ROWS,
        own_later & bits::EVEN_ROWS,
        other_later & bits::ODD_ROWS,
        other_later & bits::EVEN_ROWS,
    ]);
    (urgent, lasting + 81 * (position.ply() as u32 / 8))
}
