//! Tuples are local, but threats decide a game from anywhere on the board. So two more tables are
//! indexed by how many there are of each kind: 0, 1, or more. What they are worth is learned too.

use crate::{
    Position,
    board::{CELL_COUNT, bits},
};

/// Four kinds, each counted 0, 1 or more.
const COUNTS: usize = 3_usize.pow(4);
const PLIES_PER_STAGE: usize = 8;
pub const URGENT_TABLE: usize = COUNTS;
pub const LASTING_TABLE: usize = COUNTS * (CELL_COUNT / PLIES_PER_STAGE + 1);

/// The index in each table, for the side that has just moved.
pub fn threat_counts(position: Position) -> (u32, u32) {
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
    // A threat just above one of the opponent's never comes into play.
    let own_later = own & !playable & !(other << 1);
    let other_later = other & !playable & !(own << 1);
    let lasting = digits([
        own_later & bits::ODD_ROWS,
        own_later & bits::EVEN_ROWS,
        other_later & bits::ODD_ROWS,
        other_later & bits::EVEN_ROWS,
    ]);
    (
        urgent,
        lasting + (COUNTS * (position.ply() / PLIES_PER_STAGE)) as u32,
    )
}
