use quatre_club::records::Record;
use serde::{Deserialize, Serialize};

/// The settings that do not belong to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// Whether sounds play.
    pub sound: bool,
    /// Whether single-key shortcuts work.
    pub shortcuts: bool,
    /// The pace of computer against computer.
    pub speed: Speed,
    /// Whether a column must be pressed twice: once to aim, once to drop.
    #[serde(default)]
    pub confirm_moves: bool,
    /// Whether a phone keeps still for a friend's move and for low time.
    #[serde(default)]
    pub no_buzz: bool,
    /// Whether the computer opponents keep their remarks to themselves.
    #[serde(default)]
    pub silent_rivals: bool,
    /// The page's colours.
    #[serde(default)]
    pub theme: Theme,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            sound: true,
            shortcuts: true,
            speed: Speed::Normal,
            confirm_moves: false,
            no_buzz: false,
            silent_rivals: false,
            theme: Theme::Auto,
        }
    }
}

/// The page's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Those that the device prefers.
    #[default]
    Auto,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// The pace of computer against computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// Time to guess the next move.
    Slow,
    /// About as in a game against a person.
    Normal,
    /// Just time to see the discs fall.
    Fast,
}

/// A language of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// French.
    #[serde(rename = "fr")]
    French,
    /// English.
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// Its code in `lang` attributes and links.
    pub const fn code(self) -> &'static str {
        match self {
            Self::French => "fr",
            Self::English => "en",
        }
    }

    /// The language that the switch leads to.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::French => Self::English,
            Self::English => Self::French,
        }
    }

    /// The language of a tag such as `fr-CA`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        [Self::French, Self::English]
            .into_iter()
            .find(|language| primary.eq_ignore_ascii_case(language.code()))
    }
}

impl Record for Settings {
    const NAME: &'static str = "preferences";
}
