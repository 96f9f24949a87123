//! Tuples are local, but threats decide a game from anywhere on the board. So four more tables are
//! indexed by counts over the whole board. What each count is worth is learned too.

use crate::{
    Player, Position,
    board::{CELL_COUNT, bits},
};

const PLIES_PER_STAGE: usize = 8;
const STAGES: u32 = (CELL_COUNT / PLIES_PER_STAGE + 1) as u32;
/// Four kinds of threat, each counted 0, 1 or more.
const FOUR_KINDS: u32 = 3_u32.pow(4);
const SIX_KINDS: u32 = 3_u32.pow(6);
/// Three counts, each from 0 to 7.
const THREE_COUNTS: u32 = 8_u32.pow(3);

/// The sizes of the tables, in the order of [`table_indices`].
pub const TABLE_SIZES: [u32; 4] = [
    FOUR_KINDS,
    FOUR_KINDS * STAGES,
    SIX_KINDS * STAGES,
    THREE_COUNTS * STAGES,
];

/// The index in each table, for the side that has just moved: the threats that need an answer, the
/// threats that can wait, the lowest of those in each column, and the lines left if the rows are
/// shared out.
pub fn table_indices(position: Position) -> [u32; 4] {
    let occupied = position.occupied_bits();
    let playable = bits::playable(occupied);
    let [own, other] =
        [position.waiter_bits(), position.mover_bits()].map(|discs| bits::threats(discs, occupied));
    let stacked = |threats: u64| threats & (threats >> 1) & (playable | (playable << 1));
    let urgent = digits([
        own & playable,
        other & playable,
        stacked(own),
        stacked(other),
    ]);

    // A threat just above one of the opponent's never comes into play.
    let lasting = by_rows([
        own & !playable & !(other << 1),
        other & !playable & !(own << 1),
    ]);

    // With the spare bit on top of each column set, no subtraction borrows from the next column.
    let waiting = ((own | other) & !playable) | (bits::BOTTOM << (bits::STRIDE - 1));
    let lowest = waiting & !(waiting - bits::BOTTOM);
    let lowest = by_rows([own & !other, other & !own, own & other].map(|cells| cells & lowest));

    let stage = (position.ply() / PLIES_PER_STAGE) as u32;
    [
        urgent,
        lasting + FOUR_KINDS * stage,
        lowest + SIX_KINDS * stage,
        shared_rows(position) + THREE_COUNTS * stage,
    ]
}

/// A digit for each kind of cell, in base 3: none, one, or more.
fn digits<const N: usize>(kinds: [u64; N]) -> u32 {
    kinds.into_iter().fold(0, |number, cells| {
        3 * number + u32::from(cells != 0) + u32::from(cells & cells.wrapping_sub(1) != 0)
    })
}

/// The [`digits`] of each kind on odd rows, then on even rows.
fn by_rows<const N: usize>(kinds: [u64; N]) -> u32 {
    kinds.into_iter().fold(0, |number, cells| {
        9 * number + digits([cells & bits::ODD_ROWS, cells & bits::EVEN_ROWS])
    })
}

/// Counts the lines that Red would have with every free cell of the odd rows, those that Yellow
/// would have with the even rows, and the columns of odd height, which upset that sharing.
fn shared_rows(position: Position) -> u32 {
    let occupied = position.occupied_bits();
    let lines = |player, rows: u64| {
        let cells = position.bits_of(player) | (rows & !occupied);
        let starts = bits::DIRECTIONS.map(|step| bits::line_starts(cells, step));
        let starts = starts.into_iter().fold(0, |all, starts| all | starts);
        starts.count_ones().min(7)
    };
    let uneven = (bits::playable(occupied) & bits::EVEN_ROWS).count_ones();
    64 * lines(Player::Red, bits::ODD_ROWS) + 8 * lines(Player::Yellow, bits::EVEN_ROWS) + uneven
}
