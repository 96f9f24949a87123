//! A training that the player asked for, and how much of it is done.

use serde::{Deserialize, Serialize};

use crate::platform::storage::StoredText;

/// It has beaten Perfect long before this many games, unless something is wrong.
const MOST_GAMES_TO_BEAT_PERFECT: u32 = 1_000_000;
const UNFINISHED: StoredText = StoredText::of_device("apprentice-programme");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Programme {
    pub games: u32,
    pub played: u32,
    pub until_perfect: bool,
}

impl Programme {
    pub const UNTIL_PERFECT: Self = Self {
        games: MOST_GAMES_TO_BEAT_PERFECT,
        played: 0,
        until_perfect: true,
    };

    pub const fn of(games: u32) -> Self {
        Self {
            games,
            played: 0,
            until_perfect: false,
        }
    }

    /// The same programme, `games` further on.
    pub const fn after(self, games: u32) -> Self {
        Self {
            played: self.played + games,
            ..self
        }
    }

    /// The one that was left unfinished, even before the browser was closed.
    pub fn recall() -> Option<Self> {
        let programme: Self = serde_json::from_str(&UNFINISHED.get()?).ok()?;
        (programme.played < programme.games).then_some(programme)
    }

    /// Keeps `unfinished` for [`recall`](Self::recall).
    pub fn remember(unfinished: Option<Self>) {
        UNFINISHED.set(&serde_json::to_string(&unfinished).unwrap_or_default());
    }
}
