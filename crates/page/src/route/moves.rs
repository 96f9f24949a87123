use std::{fmt, str::FromStr};

use quatre_engine::{Game, NotationError};
use quatre_rules::{AnyGame, BadNotation};

/// The moves that an address gives, or why they are not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves<G = Game, E = NotationError>(pub Result<G, E>);

/// The same, where the game may have any rules.
pub type AnyMoves = Moves<AnyGame, BadNotation>;

impl<G: FromStr<Err = E>, E> Moves<G, E> {
    pub(super) fn read(text: &str) -> Self {
        Self(text.parse())
    }
}

impl<G: fmt::Display, E> Moves<G, E> {
    /// The text, which is empty for the classic empty board or a bad game.
    pub(super) fn digits(&self) -> String {
        self.0.as_ref().map(G::to_string).unwrap_or_default()
    }
}

impl<G, E> From<G> for Moves<G, E> {
    fn from(game: G) -> Self {
        Self(Ok(game))
    }
}

/// A segment of a path, where `-` stands for no move.
impl<G: fmt::Display, E> fmt::Display for Moves<G, E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits();
        formatter.write_str(if digits.is_empty() { "-" } else { &digits })
    }
}
