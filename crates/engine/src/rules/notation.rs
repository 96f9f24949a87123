//! Games as text: the rules and a colon, unless they are classic, then the moves.

use std::{fmt, str::FromStr};

use crate::{Game, NotationError, board::MAX_NOTATION_BYTES};

use crate::rules::{AnyGame, BadMove, BadRules, Move, Rules};

/// Why a text is not a game. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNotation {
    /// Its rules are classic or it is too long, and the engine names its fault.
    #[error(transparent)]
    Classic(#[from] NotationError),
    /// There are no such rules.
    #[error(transparent)]
    Rules(#[from] BadRules),
    /// A character is neither a move nor a separator.
    #[error("move {number}: '{found}' is not a move")]
    NotAMove {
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
        /// The rule that it breaks.
        cause: BadMove,
    },
}

impl Rules {
    /// The rules that `text` starts with, sound or not, and what follows their colon.
    pub(crate) fn split(text: &str) -> Option<(Result<Self, BadRules>, &str)> {
        let (rules, rest) = text.split_once(':')?;
        let (width, height) = rules.split_once(['x', 'X', '×'])?;
        let is_size = width.trim().parse::<u64>().is_ok()
            && height
                .trim_start()
                .starts_with(|first: char| first.is_ascii_digit());
        is_size.then(|| (rules.parse(), rest))
    }
}

impl FromStr for AnyGame {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        if text.len() > MAX_NOTATION_BYTES {
            return Err(NotationError::TooLong.into());
        }
        let (rules, moves) = match Rules::split(text) {
            Some((rules, moves)) => (rules?, moves),
            None => (Rules::CLASSIC, text),
        };
        if rules.is_classic() {
            return Ok(moves.parse::<Game>()?.into());
        }
        let mut game = Self::new(rules);
        let mut symbols = moves
            .chars()
            .filter(|&symbol| !symbol.is_whitespace() && !",;-".contains(symbol));
        while let Some(symbol) = symbols.next() {
            let number = game.ply() + 1;
            let column = |found: char| {
                let index = found.to_digit(10).and_then(|digit| digit.checked_sub(1));
                index
                    .map(|index| index as u8)
                    .ok_or(BadNotation::NotAMove { number, found })
            };
            let play = match symbol {
                'd' | 'D' => Move::Draw,
                'p' | 'P' => Move::Pop(column(symbols.next().unwrap_or(symbol))?),
                _ => Move::Drop(column(symbol)?),
            };
            game.play(play)
                .map_err(|cause| BadNotation::Illegal { number, cause })?;
        }
        Ok(game)
    }
}

impl fmt::Display for AnyGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.rules().is_classic() {
            write!(formatter, "{}:", self.rules())?;
        }
        self.moves().iter().try_for_each(|play| play.fmt(formatter))
    }
}

impl From<AnyGame> for String {
    fn from(game: AnyGame) -> Self {
        game.to_string()
    }
}

impl TryFrom<String> for AnyGame {
    type Error = BadNotation;

    fn try_from(text: String) -> Result<Self, BadNotation> {
        text.parse()
    }
}
