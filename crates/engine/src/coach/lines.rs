//! The lines of four on a board, as a player would look for them.

use super::plan::fours_in;
use crate::{Cell, Cells, Player, Position, board::bits};

/// A line with this many of a player's discs is under way, and can be seen.
pub const UNDER_WAY: usize = 2;

/// The lines that `player` can still complete.
pub fn open_lines(position: Position, player: Player) -> impl Iterator<Item = Cells> {
    fours_in(bits::BOARD & !u64::from(position.discs(player.opponent()))).map(Cells::from)
}

/// The open lines in which `player` has two discs or more.
pub fn lines_under_way(position: Position, player: Player) -> impl Iterator<Item = Cells> {
    open_lines(position, player)
        .filter(move |&line| (line & position.discs(player)).len() >= UNDER_WAY)
}

pub fn above(cell: Cell) -> Option<Cell> {
    Cell::new(cell.column(), cell.row() + 1)
}
