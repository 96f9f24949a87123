use super::{WIN, evaluation::is_decided, glance};
use crate::{Column, Position};

/// How many of the opponent's moves a warning looks ahead.
const MOVES_AHEAD: u8 = 3;

/// In how many moves the opponent can force a win after `column`, if that is at most three and
/// another move avoids it. It needs no solver, and takes about a millisecond.
///
/// ```
/// use quatre_engine::{Column, Game, search::avoidable_loss};
///
/// let open_two = "445".parse::<Game>()?.position();
/// assert_eq!(avoidable_loss(open_two, Column::ALL[0]), Some(2));
/// assert_eq!(avoidable_loss(open_two, Column::ALL[2]), None);
/// # Ok::<(), quatre_engine::NotationError>(())
/// ```
pub fn avoidable_loss(position: Position, column: Column) -> Option<u8> {
    let loss_after = |column| {
        let after = position.play(column).ok()?;
        let value =
            glance(after, 2 * MOVES_AHEAD - 1).filter(|&value| value > 0 && is_decided(value))?;
        Some(((WIN - value) as usize - after.ply()).div_ceil(2) as u8)
    };
    let moves = loss_after(column)?;
    let mut others = position.legal_columns();
    others
        .any(|other| loss_after(other).is_none())
        .then_some(moves)
}
