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

/// The lines in which a disc on `cell` would be the third of the opponent of the side to move.
pub fn threes(position: AnyPosition, cell: Cell) -> impl Iterator<Item = Cells> {
    lines_under_way(position, position.turn().opponent()).filter(move |line| line.contains(cell))
}

/// Those [`threes`] whose last cell could not be blocked at once.
pub fn waiting_threes(position: AnyPosition, cell: Cell) -> impl Iterator<Item = Cells> {
    let theirs = position.discs(position.turn().opponent());
    let in_reach = theirs | position.playable() | Cells::from(cell).above();
    threes(position, cell).filter(move |&line| line & in_reach != line)
}

/// Whether the move to `cell` lets the opponent make three right above it.
pub fn opens_a_three(position: AnyPosition, cell: Cell) -> bool {
    let is_left = |line: Cells| !line.contains(cell);
    above(cell).is_some_and(|opened| threes(position, opened).any(is_left))
}

/// The lines of the side to move that lack only the cell above `cell`, which a move there gives away.
pub fn own_threats_over(position: AnyPosition, cell: Cell) -> Vec<Cells> {
    let completed = position.discs(position.turn()) | Cells::from(cell).above();
    Vec::from_iter(position.rules().lines_in(completed))
}

/// Whether, after the move to `cell`, the opponent can play on `under` with a threat elsewhere, and so
/// take the cell above it after all.
pub fn is_forced_open(position: AnyPosition, cell: Cell, under: Cell) -> bool {
    let pressing =
        (position.play_at(cell).play_at(under)).winning_moves(position.turn().opponent());
    pressing.iter().any(|threat| Some(threat) != above(under))
}
