use quatre_engine::ladder::Rung;
use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{Scope, Search, Survey, Verdict};
use crate::{AnyGame, BadMove, LONGEST_GAME, Move};

/// The computer's strengths under other rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Two plies, and one move in three at random.
    Easy,
    /// Four plies.
    Medium,
    /// Eight plies.
    Hard,
    /// As far as its time allows. It plays exactly whenever that proves the result.
    Strongest,
}

impl Level {
    /// From the weakest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Strongest];

    /// The level that plays for `rung`, the nearest to it in sight.
    pub fn of(rung: Rung) -> Self {
        match rung.number() {
            ..=5 => Self::Easy,
            6 | 7 => Self::Medium,
            8 | 9 => Self::Hard,
            _ => Self::Strongest,
        }
    }

    /// The rung whose name and face it has. The strongest is the one below Perfect, since it is not always that.
    pub fn rung(self) -> Rung {
        match self {
            Self::Easy => Rung::EASY,
            Self::Medium => Rung::MEDIUM,
            Self::Hard => Rung::HARD,
            Self::Strongest => Rung::ALL[Rung::COUNT - 2],
        }
    }

    /// Its search of `game`. Only the strongest needs stopping.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn search(self, game: &AnyGame) -> Result<Search, BadMove> {
        let (plies, megabytes) = match self {
            Self::Easy => (2, 1),
            Self::Medium => (4, 1),
            Self::Hard => (8, 4),
            Self::Strongest => (LONGEST_GAME, 32),
        };
        Search::new(game, Scope::Best, plies, megabytes)
    }

    /// Its move in `game` after its `survey`, with the verdict unless it is random. Equal moves are drawn by lot.
    pub fn choose(
        self,
        game: &AnyGame,
        survey: &Survey,
        rng: &mut impl Rng,
    ) -> Option<(Move, Option<Verdict>)> {
        if self == Self::Easy && rng.random_ratio(1, 3) {
            return game
                .legal_moves()
                .collect::<Vec<_>>()
                .choose(rng)
                .map(|&play| (play, None));
        }
        survey
            .moves
            .choose(rng)
            .map(|&(play, verdict)| (play, Some(verdict)))
    }
}
