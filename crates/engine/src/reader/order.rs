//! From a position back to a game that leads to it.

use std::collections::HashSet;

use crate::{
    Cell, Cells,
    rules::{AnyGame, AnyPosition, Move, Rules},
};

/// More than the 7⁷ combinations of heights that the classic board has.
const MOST_VISITS: usize = 1_000_000;

/// Why no game leads to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// This disc has a free cell under it.
    #[error("the disc in column {}, row {} from the bottom, is floating", .0.column(), .0.row() + 1)]
    Floating(Cell),
    /// Red has neither as many discs as Yellow, nor one more.
    #[error(
        "the counts are impossible: {red} red discs and {yellow} yellow, though players take turns"
    )]
    Counts {
        /// How many discs Red has.
        red: usize,
        /// How many discs Yellow has.
        yellow: usize,
    },
    /// The discs cannot have been played in turn, or the game would have ended sooner.
    #[error("no order of moves reaches this position")]
    Unreachable,
    /// The search for an order was given up, which happens only on a large board.
    #[error("no order of moves was found for this position; give its moves instead")]
    GivenUp,
}

/// A game of drops that ends with these discs on the board of `rules`.
///
/// # Errors
///
/// If there is no such game.
pub fn order_moves(
    rules: Rules,
    discs @ [red, yellow]: [Cells; 2],
) -> Result<AnyGame, PositionError> {
    let free = Cells(rules.all_cells().0 & !(red | yellow).0);
    if let Some(cell) = (free.above() & (red | yellow)).iter().next() {
        return Err(PositionError::Floating(cell));
    }
    if !(yellow.len()..=yellow.len() + 1).contains(&red.len()) {
        let (red, yellow) = (red.len(), yellow.len());
        return Err(PositionError::Counts { red, yellow });
    }
    let mut visited = HashSet::new();
    let moves = moves_to(discs, AnyPosition::new(rules), &mut visited);
    let cause = match visited.len() {
        MOST_VISITS.. => PositionError::GivenUp,
        _ => PositionError::Unreachable,
    };
    let play = |game: AnyGame, play| game.after(play);
    let mut moves = moves.ok_or(cause)?.into_iter().rev();
    moves.try_fold(AnyGame::new(rules), play).ok_or(cause)
}

/// The moves from `position` to all the `discs`, last first. No set of occupied cells is `visited` twice.
fn moves_to(
    discs: [Cells; 2],
    position: AnyPosition,
    visited: &mut HashSet<u128>,
) -> Option<Vec<Move>> {
    if position.ply() == (discs[0] | discs[1]).len() {
        return Some(Vec::new());
    }
    let is_new = visited.len() < MOST_VISITS && visited.insert(position.occupied);
    let open = (is_new.then(|| position.moves()))? & position.playable();
    let mut open = Vec::from_iter((open & discs[position.ply() % 2]).iter());
    open.sort_by_key(|cell| position.rules().distance_from_centre(cell.place().0));
    open.into_iter().find_map(|cell| {
        let mut moves = moves_to(discs, position.play_at(cell), visited)?;
        moves.push(cell.column().into());
        Some(moves)
    })
}
