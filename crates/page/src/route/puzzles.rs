use std::fmt;

use quatre_engine::{Game, course::Topic, puzzles::Theme};

/// A page under `#/puzzles`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzlePage {
    /// `#/puzzles`
    Home,
    /// `#/puzzles/daily`
    Daily,
    /// `#/puzzles/mixed`
    Mixed,
    /// `#/puzzles/<theme>`: the puzzles on a lesson's idea. A lesson with no [`Theme`] lends its own name.
    Theme(Topic),
    /// `#/puzzles/<theme>/<moves>`
    Puzzle(Topic, Game),
}

impl PuzzlePage {
    pub(super) fn read(name: &str, moves: &str) -> Self {
        let own = || Topic::named(name).filter(|topic| Topic::WITH_PUZZLES.contains(topic));
        match (
            Theme::named(name).map(Topic::teaching).or_else(own),
            moves.parse::<Game>(),
        ) {
            (Some(topic), Ok(game)) if game.ply() > 0 => Self::Puzzle(topic, game),
            (Some(topic), _) => Self::Theme(topic),
            (None, _) if name == "daily" => Self::Daily,
            (None, _) if name == "mixed" => Self::Mixed,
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
            Self::Mixed => formatter.write_str("/mixed"),
            Self::Theme(topic) => write!(formatter, "/{}", theme_name(*topic)),
            Self::Puzzle(topic, game) => write!(formatter, "/{}/{game}", theme_name(*topic)),
        }
    }
}

fn theme_name(topic: Topic) -> &'static str {
    topic.theme().map_or(topic.name(), Theme::name)
}
