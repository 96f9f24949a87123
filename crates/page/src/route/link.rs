use quatre_club::{GameId, game::Versus};

use super::moves::Moves;

/// A game to play on, as a link gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    /// The moves so far.
    pub moves: Moves,
    /// The other side. If the link does not say, it is the visitor's present opponent.
    pub versus: Option<Versus>,
    /// The game's id, by which a device that has seen it before knows it.
    pub id: Option<GameId>,
}
