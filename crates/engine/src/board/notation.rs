//! Games as text: the columns in order, digits 1 to 7 from the left.

use std::{fmt, str::FromStr};

use super::{Column, Game, IllegalMove};

/// The longest text read as a game: ample for 42 moves, however they are spaced.
pub const MAX_NOTATION_BYTES: usize = 1024;

/// Why a text is not a game. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// The text is over [`MAX_NOTATION_BYTES`].
    #[error("too long for a game (over {MAX_NOTATION_BYTES} bytes)")]
    TooLong,
    /// A character is neither a column nor a separator.
    #[error("move {number}: '{found}' is not a column from 1 to 7")]
    NotAColumn {
        /// The move at fault.
        number: usize,
        /// What stands in its place.
        found: char,
    },
    /// A move breaks the rules.
    #[error("move {number}: {cause}")]
    Illegal {
        /// The move at fault.
        number: usize,
        /// The rule it breaks.
        cause: IllegalMove,
    },
}

/// Blanks, commas, dashes, and the invisible marks that editors and messengers add.
fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '-' | '\u{2010}'..='\u{2015}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

impl FromStr for Game {
    type Err = NotationError;

    /// ```
    /// use quatre_engine::Game;
    ///
    /// assert_eq!("4, 4 - 5 3".parse::<Game>()?.to_string(), "4453");
    /// let error = "4444444".parse::<Game>().unwrap_err();
    /// assert_eq!(error.to_string(), "move 7: column 4 is full");
    /// # Ok::<(), quatre_engine::NotationError>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text.len() > MAX_NOTATION_BYTES {
            return Err(NotationError::TooLong);
        }
        let mut game = Self::new();
        for found in text.chars().filter(|&character| !is_separator(character)) {
            let number = game.ply() + 1;
            let column = found
                .to_digit(10)
                .and_then(|digit| Column::from_number(digit as usize))
                .ok_or(NotationError::NotAColumn { number, found })?;
            game.play(column)
                .map_err(|cause| NotationError::Illegal { number, cause })?;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves()
            .iter()
            .try_for_each(|column| write!(formatter, "{column}"))
    }
}

impl From<Game> for String {
    fn from(game: Game) -> Self {
        game.to_string()
    }
}

impl TryFrom<String> for Game {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}
