use std::fmt;

use quatre_engine::rules::{Rules, search};
use quatre_engine::{Level, ladder::Rung};
use serde::{Deserialize, Serialize};

/// A computer player. Code that plays or names one matches on this enum with no catch-all arm,
/// so a new opponent does not compile until it is handled everywhere.
///
/// ```
/// use quatre_club::Opponent;
///
/// assert_eq!(Opponent::named("hard"), Opponent::named("9"));
/// assert_eq!(Opponent::named("2").unwrap().to_string(), "2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Opponent {
    /// A rung of the ladder, which always plays at the same strength.
    Rung(Rung),
    /// Plays by what it has learned.
    Apprentice,
}

impl Opponent {
    /// Every opponent: the ladder from the bottom, then those that stand apart.
    pub fn all() -> impl Iterator<Item = Self> {
        Rung::ALL
            .into_iter()
            .map(Self::Rung)
            .chain([Self::Apprentice])
    }

    /// Who plays for it under `rules`. Only the classic game has the whole ladder and the Apprentice.
    #[must_use]
    pub fn under(self, rules: Rules) -> Self {
        if rules.is_classic() {
            self
        } else {
            Self::Rung(self.level_under_other_rules().rung(rules))
        }
    }

    /// How well it plays under other rules than the classic ones.
    pub fn level_under_other_rules(self) -> search::Level {
        match self {
            Self::Rung(rung) => search::Level::of(rung),
            Self::Apprentice => search::Level::Medium,
        }
    }

    /// The opponent that `name` stands for in links and stored data.
    pub fn named(name: &str) -> Option<Self> {
        let rung = Rung::named(name).map(Self::Rung);
        rung.or_else(|| Level::named(name).map(Self::from))
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Rung(Rung::EASY),
            Level::Medium => Self::Rung(Rung::MEDIUM),
            Level::Hard => Self::Rung(Rung::HARD),
            Level::Perfect => Self::Rung(Rung::PERFECT),
            Level::Apprentice => Self::Apprentice,
        }
    }
}

/// Its name in links and stored data: its level's, or else its rung's number.
impl fmt::Display for Opponent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rung(rung) => match rung.level() {
                Some(level) => formatter.write_str(level.name()),
                None => rung.number().fmt(formatter),
            },
            Self::Apprentice => formatter.write_str(Level::Apprentice.name()),
        }
    }
}

impl From<Opponent> for String {
    fn from(opponent: Opponent) -> Self {
        opponent.to_string()
    }
}

impl TryFrom<String> for Opponent {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("unknown opponent")
    }
}
