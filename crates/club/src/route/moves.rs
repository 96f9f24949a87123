use std::fmt;

use quatre_engine::{Game, NotationError};

/// The moves that an address gives, or why they are not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves(pub Result<Game, NotationError>);

impl Moves {
    pub(super) fn read(text: &str) -> Self {
        Self(text.parse())
    }

    /// The digits, which are none for an empty board or a bad game.
    pub(super) fn digits(&self) -> String {
        self.0.as_ref().map(Game::to_string).unwrap_or_default()
    }
}

impl From<Game> for Moves {
    fn from(game: Game) -> Self {
        Self(Ok(game))
    }
}

/// A segment of a path, where `-` stands for no move.
impl fmt::Display for Moves {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits();
        formatter.write_str(if digits.is_empty() { "-" } else { &digits })
    }
}
