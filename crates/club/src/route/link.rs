use std::fmt;

use super::moves::AnyMoves;
use crate::{GameId, Opponent};

/// Whom the visitor plays in a link's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Versus {
    /// A second person.
    Person,
    /// The computer.
    Computer(Opponent),
}

impl Versus {
    const PERSON: &str = "human";

    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            Self::PERSON => Some(Self::Person),
            _ => Opponent::named(name).map(Self::Computer),
        }
    }
}

impl fmt::Display for Versus {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => formatter.write_str(Self::PERSON),
            Self::Computer(opponent) => opponent.fmt(formatter),
        }
    }
}

/// A game to play on, as a link gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    /// The moves so far.
    pub moves: AnyMoves,
    /// The other side. If the link does not say, it is the visitor's present opponent.
    pub versus: Option<Versus>,
    /// The game's id, by which a device that has seen it before knows it.
    pub id: Option<GameId>,
}
