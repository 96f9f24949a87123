use serde::{Deserialize, Serialize};

use super::{Cached, Kind, Record};
use crate::i18n::Language;

/// The settings that do not belong to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// Whether sounds play.
    pub sound: bool,
    /// Whether single-key shortcuts work.
    pub shortcuts: bool,
    /// The pace of computer against computer.
    pub speed: Speed,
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

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            sound: true,
            shortcuts: true,
            speed: Speed::Normal,
        }
    }
}

impl Record for Preferences {
    const KIND: Kind = Kind::Preferences;
}

/// The player's preferences. Reactive.
pub fn preferences() -> Preferences {
    thread_local! {
        static PREFERENCES: Cached<Preferences> = const { Cached::new() };
    }
    PREFERENCES.with(|cached| cached.get(Kind::Preferences, super::load))
}
