use serde::{Deserialize, Serialize};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Looks two plies ahead and often plays at random.
    Easy,
    /// Looks four plies ahead.
    Medium,
    /// Looks eight plies ahead.
    Hard,
    /// Plays by the exact solver.
    Perfect,
    /// Plays by what it has learned.
    Apprentice,
}

impl Level {
    /// Every level, in the order the page lists them.
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
        Self::Apprentice,
    ];

    /// The level's name in commands, links and stored data.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
            Self::Apprentice => "apprentice",
        }
    }

    /// The level with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}
