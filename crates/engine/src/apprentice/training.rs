//! Self-play.

use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Memory, Style, curve::Test, rules::situation};
use crate::{Column, Outcome, Position, SeededRng, board::CELL_COUNT};

/// The most plies that can be drawn at random at the start of a self-play game.
pub const MAX_RANDOM_PLIES: u8 = 12;

/// How the Apprentice plays and trains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// What it goes by. Classic self-play leaves the intuition as it is.
    pub style: Style,
    /// How many plies of a self-play game are random, wins and blocks apart.
    pub random_plies: u8,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            style: Style::default(),
            random_plies: 4,
        }
    }
}

/// A run of self-play games, with tests for the learning curve on the way and at the end.
///
/// ```
/// use quatre_engine::apprentice::{Memory, Preferences, Training};
///
/// let mut memory = Memory::new();
/// let mut training = Training::new(&memory, 100, Preferences::default(), 1);
/// while training.step(&mut memory) {}
/// assert_eq!(memory.games(), 100);
/// ```
#[derive(Debug)]
pub struct Training {
    preferences: Preferences,
    games: u64,
    played: u64,
    test: Option<Test>,
    rng: SeededRng,
}

impl Training {
    /// Plans `games` games. With none, it only takes a test.
    pub fn new(memory: &Memory, games: u64, preferences: Preferences, seed: u64) -> Self {
        let style = preferences.style;
        let tested = memory.curve.points().iter().any(|old| old.style == style);
        Self {
            preferences,
            games,
            played: 0,
            test: (games == 0 || !tested).then(|| Test::new(memory, style)),
            // A run that continues another under the same seed must not repeat its openings.
            rng: SeededRng::seed_from_u64(seed ^ memory.games().rotate_left(32)),
        }
    }

    /// The self-play games finished so far.
    pub fn played(&self) -> u64 {
        self.played
    }

    /// Plays one game, of self-play or of a test. Returns `false` once none is left.
    pub fn step(&mut self, memory: &mut Memory) -> bool {
        let style = self.preferences.style;
        if let Some(test) = &mut self.test {
            if let Some(point) = test.step(memory) {
                memory.curve.add(point);
                self.test = None;
            }
        } else if self.played < self.games {
            match style {
                Style::Intuition => self.play_by_intuition(memory),
                Style::Classic => self.play_by_statistics(memory),
            }
            self.played += 1;
            if self.played == self.games || is_milestone(memory.games(), style) {
                self.test = Some(Test::new(memory, style));
            }
        }
        self.test.is_some() || self.played < self.games
    }

    fn is_opening(&self, position: Position) -> bool {
        position.ply() < self.preferences.random_plies.min(MAX_RANDOM_PLIES).into()
    }

    fn play_by_statistics(&mut self, memory: &mut Memory) {
        let mut moves = Vec::with_capacity(CELL_COUNT);
        let outcome = play_out(|position| {
            let columns = if self.is_opening(position) {
                situation(position).1
            } else {
                memory.shortlist(position, Style::Classic).1
            };
            let column = columns.pick(&mut self.rng);
            moves.push((position, column));
            column
        });
        memory.record_practice(moves.into_iter(), outcome);
    }

    fn play_by_intuition(&mut self, memory: &mut Memory) {
        let odds = exploration_odds(memory.games());
        let mut steps = Vec::with_capacity(CELL_COUNT);
        let outcome = play_out(|position| {
            let opinion = memory.network.opinion(position);
            let explores = self.rng.next_u32().is_multiple_of(odds);
            let columns = if explores || self.is_opening(position) {
                situation(position).1
            } else {
                opinion.favourites.most_open(position)
            };
            let column = columns.pick(&mut self.rng);
            steps.push(opinion.step(column));
            column
        });
        memory.network.learn(&steps, outcome);
        let moves = steps.iter().map(|step| (step.position, step.column));
        memory.record_practice(moves, outcome);
    }
}

/// Plays a game from the empty board, with `choose` giving a legal move for both sides.
pub(super) fn play_out(mut choose: impl FnMut(Position) -> Column) -> Outcome {
    let mut position = Position::EMPTY;
    loop {
        position = position.play_unchecked(choose(position));
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
    }
}

/// With intuition, one move in this many is random after the opening. A beginner's games are varied
/// enough, but a good player keeps to a few lines and would learn nothing of the others.
fn exploration_odds(games_learned: u64) -> u32 {
    if games_learned < 50_000 { 25 } else { 8 }
}

/// 1,000, 3,000, 10,000, 30,000… The classic curve is flat and its games are quick, so that it is
/// tested at the powers of ten alone.
fn is_milestone(games: u64, style: Style) -> bool {
    let power = 10_u64.pow(games.max(1000).ilog10());
    games == power || (style == Style::Intuition && Some(games) == power.checked_mul(3))
}
