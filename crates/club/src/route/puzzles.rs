use std::fmt;

use quatre_engine::{Game, puzzles::Theme};

/// A page under `#/puzzles`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzlePage {
    /// `#/puzzles`
    Home,
    /// `#/puzzles/daily`
    Daily,
    /// `#/puzzles/<theme>`
    Shelf(Theme),
    /// `#/puzzles/<theme>/<moves>`
    Puzzle(Theme, Game),
}

impl PuzzlePage {
    pub(super) fn read(name: &str, moves: &str) -> Self {
        match (Theme::named(name), moves.parse::<Game>()) {
            (Some(theme), Ok(game)) if game.ply() > 0 => Self::Puzzle(theme, game),
            (Some(theme), _) => Self::Shelf(theme),
            (None, _) if name == "daily" => Self::Daily,
            (None, _) => Self::Home,
        }
    }
}

/// What follows `#/puzzles`.
impl fmt::Display for PuzzlePage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => Ok(()),
            Self::Daily => formatter.write_str("/daily"),
            Self::Shelf(theme) => write!(formatter, "/{}", theme.name()),
            Self::Puzzle(theme, game) => write!(formatter, "/{}/{game}", theme.name()),
        }
    }
}
