use rand::SeedableRng;

use super::{Search, Strength};
use crate::{Position, SeededRng};

/// What a search of so many `plies` makes of `position`, for the side to move, unless the game is
/// over. It does not pause: six plies take about a millisecond.
///
/// ```
/// use quatre_engine::{Game, search::{WIN, glance}};
///
/// let open_three = "44556".parse::<Game>()?.position();
/// assert!(glance(open_three, 2).is_some_and(|value| value < -WIN / 2));
/// # Ok::<(), quatre_engine::NotationError>(())
/// ```
pub fn glance(position: Position, plies: u8) -> Option<i32> {
    let mut rng = SeededRng::seed_from_u64(0);
    Search::new(position, Strength::plies(plies), &mut rng)
        .ok()?
        .finish()
        .value
}
