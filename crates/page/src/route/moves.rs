use std::fmt;

use quatre_engine::{
    reader::read_address,
    rules::{AnyGame, BadNotation},
};

/// The moves that an address gives, or why they are not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves(pub Result<AnyGame, BadNotation>);

impl Moves {
    pub(super) fn read(text: &str) -> Self {
        Self(read_address(text))
    }

    /// The text, which is empty for the classic empty board or a bad game.
    pub(super) fn digits(&self) -> String {
        self.0.as_ref().map(AnyGame::to_string).unwrap_or_default()
    }
}

impl<G: Into<AnyGame>> From<G> for Moves {
    fn from(game: G) -> Self {
        Self(Ok(game.into()))
    }
}

/// A segment of a path, where `-` stands for no move.
impl fmt::Display for Moves {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits();
        formatter.write_str(if digits.is_empty() { "-" } else { &digits })
    }
}
