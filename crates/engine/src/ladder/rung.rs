use std::fmt;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Level, search::Strength};

/// One of the twelve opponents, ordered by strength. It is shown and stored as its number.
///
/// ```
/// use quatre_engine::{Level, ladder::Rung};
///
/// assert_eq!(Rung::named("7"), Some(Rung::MEDIUM));
/// assert_eq!(Rung::of(Level::Medium), Some(Rung::MEDIUM));
/// assert_eq!(Rung::PERFECT.above(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rung(u8);

/// How a rung finds one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// By a [`Search`](crate::search::Search) of this strength.
    Search(Strength),
    /// By asking the [`Solver`](crate::solver::Solver) for a best move.
    Solve,
}

struct Definition {
    /// What the round robin of `bench/levels.sh` gives it, on Elo's scale.
    rating: u16,
    strength: Strength,
    /// The percentage of its moves that it asks the solver for.
    solved: u8,
}

const fn rung(rating: u16, strength: Strength, solved: u8) -> Definition {
    Definition {
        rating,
        strength,
        solved,
    }
}

/// Sees one reply ahead, and judges roughly.
const BEGINNER: Strength = Strength::plies(2).misjudging(40).drawn_to_centre(10);
/// Sees as far as Medium when it takes the time.
const AMATEUR: Strength = Strength::plies(4).misjudging(30).drawn_to_centre(5);

const LADDER: [Definition; Rung::COUNT] = [
    rung(400, BEGINNER.overlooking(70), 0),
    rung(530, BEGINNER.overlooking(48), 0),
    rung(620, Strength::EASY, 0),
    rung(720, BEGINNER.overlooking(13), 0),
    rung(860, BEGINNER, 0),
    rung(920, AMATEUR.glancing(55, 2), 0),
    rung(1070, Strength::MEDIUM, 0),
    rung(1210, Strength::plies(6).misjudging(8).drawn_to_centre(1), 0),
    rung(1380, Strength::HARD, 0),
    rung(1500, Strength::HARD, 55),
    rung(1690, Strength::HARD, 84),
    rung(1870, Strength::HARD, 100),
];

impl Rung {
    /// The number of rungs.
    pub const COUNT: usize = 12;
    /// The gentlest opponent.
    pub const FIRST: Self = Self(1);
    /// The level Easy.
    pub const EASY: Self = Self(3);
    /// The level Medium.
    pub const MEDIUM: Self = Self(7);
    /// The level Hard.
    pub const HARD: Self = Self(9);
    /// The level Perfect, at the top.
    pub const PERFECT: Self = Self(12);
    /// Every rung, weakest first.
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self::FIRST; Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    /// The rung with this [`number`](Self::number).
    pub const fn from_number(number: u8) -> Option<Self> {
        if number >= 1 && number as usize <= Self::COUNT {
            Some(Self(number))
        } else {
            None
        }
    }

    /// The rung that `level` stands on. The Apprentice, whose strength changes, has none.
    pub const fn of(level: Level) -> Option<Self> {
        match level {
            Level::Easy => Some(Self::EASY),
            Level::Medium => Some(Self::MEDIUM),
            Level::Hard => Some(Self::HARD),
            Level::Perfect => Some(Self::PERFECT),
            Level::Apprentice => None,
        }
    }

    /// The rung that `name` stands for in a command or a link: its number, or its level's name.
    pub fn named(name: &str) -> Option<Self> {
        match Level::named(name) {
            Some(level) => Self::of(level),
            None => Self::from_number(name.parse().ok()?),
        }
    }

    /// 1 to 12, from the weakest.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// 0 to 11: its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The level that stands on this rung, if one does.
    pub fn level(self) -> Option<Level> {
        Level::ALL
            .into_iter()
            .find(|&level| Self::of(level) == Some(self))
    }

    /// The next stronger rung.
    pub const fn above(self) -> Option<Self> {
        Self::from_number(self.0 + 1)
    }

    /// Its strength on Elo's scale, where a lead of 200 takes three points in four.
    pub const fn rating(self) -> u16 {
        LADDER[self.index()].rating
    }

    /// Whether [`method`](Self::method) can be [`Method::Solve`].
    pub const fn uses_solver(self) -> bool {
        LADDER[self.index()].solved > 0
    }

    /// Whether its searches go through a [`Recall`](crate::search::Recall) of the games that it lost.
    pub const fn remembers(self) -> bool {
        self.0 >= Self::MEDIUM.0 && LADDER[self.index()].solved < 100
    }

    /// How it finds its next move. Ask again for each move: two rungs solve only some of theirs.
    pub fn method(self, rng: &mut impl Rng) -> Method {
        let Definition {
            strength, solved, ..
        } = LADDER[self.index()];
        match solved {
            0 => Method::Search(strength),
            100 => Method::Solve,
            _ if rng.random_range(0..100) < solved => Method::Solve,
            _ => Method::Search(strength),
        }
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<Rung> for u8 {
    fn from(rung: Rung) -> Self {
        rung.0
    }
}

impl TryFrom<u8> for Rung {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::from_number(number).ok_or("a rung is a number from 1 to 12")
    }
}
