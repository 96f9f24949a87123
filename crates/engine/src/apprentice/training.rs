//! A run of self-play, in steps short enough for a caller to stay responsive.

use rand::SeedableRng;

use super::{
    album::Victory,
    approach::{Approach, Style},
    exam::{Duel, Exam},
    memory::Memory,
};
use crate::{Game, SeededRng, solver::Solver};

/// When it trains to beat Perfect, it tries once after each run of this many games.
const GAMES_PER_CHALLENGE: u64 = 1000;

/// A run of self-play games, with tests for the learning curve on the way and at the end.
///
/// ```
/// use quatre_engine::apprentice::{Approach, Memory, Training};
///
/// let mut memory = Memory::new();
/// let mut training = Training::new(&memory, 100, Approach::default(), 1);
/// while training.step(&mut memory) {}
/// assert_eq!(memory.games(), 100);
/// ```
#[derive(Debug)]
pub struct Training {
    approach: Approach,
    games: u64,
    played: u64,
    exam: Option<Exam>,
    /// The opponent of the tests against Perfect. Self-play never sees it.
    perfect: Option<Solver>,
    stops_at_victory: bool,
    challenge: Option<(Duel, SeededRng)>,
    has_won: bool,
    rng: SeededRng,
}

impl Training {
    /// The size of solver that is enough for [`against_perfect`](Self::against_perfect).
    pub const TABLE_MB: usize = 8;

    /// Plans `games` games. With none, it only takes a test.
    pub fn new(memory: &Memory, games: u64, approach: impl Into<Approach>, seed: u64) -> Self {
        let approach = approach.into();
        let style = approach.style;
        let tested = memory.curve.points().iter().any(|old| old.style == style);
        Self {
            approach,
            games,
            played: 0,
            exam: (games == 0 || !tested).then(|| Exam::new(memory, style)),
            perfect: None,
            stops_at_victory: false,
            challenge: None,
            has_won: false,
            // A run that continues another under the same seed must not repeat its openings.
            rng: SeededRng::seed_from_u64(seed ^ memory.games().rotate_left(32)),
        }
    }

    /// Adds Perfect to the tests, played by `solver`, which should have its book.
    #[must_use]
    pub fn against_perfect(self, solver: Solver) -> Self {
        Self {
            perfect: Some(solver),
            ..self
        }
    }

    /// Like [`against_perfect`](Self::against_perfect), but it also challenges Perfect every
    /// thousand games, and ends as soon as it wins. The game is then [`Memory::victory`].
    #[must_use]
    pub fn until_it_beats_perfect(self, solver: Solver) -> Self {
        Self {
            stops_at_victory: true,
            ..self.against_perfect(solver)
        }
    }

    /// The self-play games finished so far.
    pub fn played(&self) -> u64 {
        self.played
    }

    /// Whether it is taking a test for the learning curve.
    pub fn is_testing(&self) -> bool {
        self.exam.is_some()
    }

    /// Whether it has beaten Perfect during this run.
    pub fn has_beaten_perfect(&self) -> bool {
        self.has_won
    }

    /// Plays no more self-play. What is left is the last test, so that the curve is up to date.
    pub fn wind_up(&mut self, memory: &Memory) {
        if self.played < self.games && self.played > 0 && self.exam.is_none() {
            self.exam = Some(Exam::new(memory, self.approach.style));
        }
        (self.games, self.challenge) = (self.played, None);
    }

    /// Plays one game, or some of a game against Perfect. Returns `false` once nothing is left.
    pub fn step(&mut self, memory: &mut Memory) -> bool {
        let style = self.approach.style;
        if let Some(exam) = &mut self.exam {
            if exam.step(memory, self.perfect.as_mut()) {
                memory.curve.add(exam.point);
                if let Some(game) = exam.victory.take().filter(|_| !self.is_fulfilled()) {
                    self.celebrate(memory, game);
                }
                self.exam = None;
            }
        } else if let (Some((duel, rng)), Some(solver)) = (&mut self.challenge, &mut self.perfect) {
            if let Some(won) = duel.step(memory, style, solver, rng) {
                let game = std::mem::take(&mut duel.game);
                self.challenge = None;
                if won {
                    self.celebrate(memory, game);
                }
            }
        } else if self.played < self.games {
            memory.practise(self.approach, &mut self.rng);
            self.played += 1;
            if self.played == self.games || is_milestone(memory.games(), style) {
                self.exam = Some(Exam::new(memory, style));
            } else if self.stops_at_victory && self.played.is_multiple_of(GAMES_PER_CHALLENGE) {
                let rng = SeededRng::seed_from_u64(memory.games());
                self.challenge = Some((Duel::default(), rng));
            }
        }
        self.exam.is_some() || self.played < self.games
    }

    fn is_fulfilled(&self) -> bool {
        self.stops_at_victory && self.has_won
    }

    fn celebrate(&mut self, memory: &mut Memory, game: Game) {
        let games = memory.games();
        memory.album.victory = Some(Victory { game, games });
        self.has_won = true;
        if self.stops_at_victory {
            self.wind_up(memory);
        }
    }
}

/// 1,000, 3,000, 10,000, 30,000… The classic curve is flat and its games are quick, so that it is
/// tested at the powers of ten alone.
fn is_milestone(games: u64, style: Style) -> bool {
    let power = 10_u64.pow(games.max(1000).ilog10());
    games == power || (style == Style::Intuition && Some(games) == power.checked_mul(3))
}
