//! The lines on a board, as a player would look for them.

use crate::{Cell, Cells, Player, rules::AnyPosition};

/// A line with this many of a player's discs is under way, and can be seen.
pub const UNDER_WAY: usize = 2;

/// The lines that `player` can still complete.
pub fn open_lines(position: AnyPosition, player: Player) -> impl Iterator<Item = Cells> {
    let rules = position.rules();
    rules.lines_in(Cells(
        rules.all_cells().0 & !position.discs(player.opponent()).0,
    ))
}

/// The open lines in which `player` has two discs or more.
pub fn lines_under_way(position: AnyPosition, player: Player) -> impl Iterator<Item = Cells> {
    open_lines(position, player)
        .filter(move |&line| (line & position.discs(player)).len() >= UNDER_WAY)
}

pub fn above(cell: Cell) -> Option<Cell> {
    Cells::from(cell).above().iter().next()
}
