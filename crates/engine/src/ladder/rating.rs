use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::Rung;
use crate::solver::Verdict;

/// The rungs are rated by thousands of games, so there is little doubt about them.
const RUNG_DEVIATION: f64 = 30.0;
const VOLATILITY: f64 = 0.06;

// Glicko-2 expects a newcomer to start near the middle of the field. Ours start at the bottom, and
// its doubt would run out long before a strong player had climbed. So the doubt is kept above a
// floor, which sinks with each game that is not won.
const FIRST_DEVIATION: f64 = 400.0;
const DEVIATION_LOST_BY_GAME: f64 = 60.0;
/// Enough doubt to follow a learner who improves: about 20 points a game.
const LEAST_DEVIATION: f64 = 85.0;
const SETTLED_DEVIATION: f64 = 150.0;

/// A long run of losses does not dig a hole to climb out of.
const LOWEST: f64 = Rung::FIRST.rating() as f64 - 200.0;

/// A player's Glicko-2 rating, on the same scale as [`Rung::rating`].
///
/// ```
/// use quatre_engine::{ladder::{Rating, Rung}, solver::Verdict};
///
/// let newcomer = Rating::default();
/// assert_eq!(newcomer.opponent(), Rung::FIRST);
/// assert!(newcomer.after(Rung::FIRST, Verdict::Win).opponent() > Rung::FIRST);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    deviation_floor: f64,
    games: u32,
}

impl Default for Rating {
    /// A newcomer is taken to be as strong as the first rung.
    fn default() -> Self {
        Self {
            glicko: glicko_of(Rung::FIRST, FIRST_DEVIATION),
            deviation_floor: FIRST_DEVIATION,
            games: 0,
        }
    }
}

impl Rating {
    /// The rating after one more game, against `rung`, that ended in `result` for the player.
    #[must_use]
    pub fn after(self, rung: Rung, result: Verdict) -> Self {
        let (outcome, doubt_lost) = match result {
            Verdict::Win => (Outcomes::WIN, 0.0),
            Verdict::Draw => (Outcomes::DRAW, DEVIATION_LOST_BY_GAME),
            Verdict::Loss => (Outcomes::LOSS, DEVIATION_LOST_BY_GAME),
        };
        let opponent = glicko_of(rung, RUNG_DEVIATION);
        let (next, _) = glicko2(&self.glicko, &opponent, &outcome, &Glicko2Config::new());
        let deviation_floor = (self.deviation_floor - doubt_lost).max(LEAST_DEVIATION);
        Self {
            glicko: Glicko2Rating {
                rating: next.rating.max(LOWEST),
                deviation: next.deviation.max(deviation_floor),
                ..next
            },
            deviation_floor,
            games: self.games + 1,
        }
    }

    /// Like [`after`](Self::after), for a game played with help. A gain is cut to a third, so that
    /// someone who always takes moves back still climbs, and slowly.
    #[must_use]
    pub fn after_help(self, rung: Rung, result: Verdict) -> Self {
        let mut next = self.after(rung, result);
        let change = next.glicko.rating - self.glicko.rating;
        next.glicko.rating = self.glicko.rating + change.min(change / 3.0);
        next
    }

    /// The rating as it is shown.
    pub fn points(self) -> u16 {
        self.glicko.rating.round() as u16
    }

    /// Whether one game can still move it by a rung or more.
    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > SETTLED_DEVIATION
    }

    /// How many games it rests on.
    pub const fn games(self) -> u32 {
        self.games
    }

    /// The rung that makes the most even game.
    pub fn opponent(self) -> Rung {
        Rung::ALL
            .into_iter()
            .min_by_key(|rung| rung.rating().abs_diff(self.points()))
            .unwrap_or(Rung::FIRST)
    }
}

fn glicko_of(rung: Rung, deviation: f64) -> Glicko2Rating {
    Glicko2Rating {
        rating: rung.rating().into(),
        deviation,
        volatility: VOLATILITY,
    }
}
