//! The learning curve: real games against the search levels, from which nothing is learned.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{
    Memory, Style,
    format::{Malformed, Reader},
    rules::situation,
    training::play_out,
};
use crate::{
    Level, Outcome, Player, SeededRng,
    search::{Search, Strength},
};

/// The opponents of a test.
pub const TEST_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// The games of a test against each opponent. Colours alternate.
pub const TEST_GAMES: u8 = 40;
/// As in `quatre match`.
const RANDOM_PLIES: usize = 2;
const MAX_POINTS: usize = 64;

/// The result of one test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CurvePoint {
    /// The games learned at the time.
    pub games: u64,
    /// How the Apprentice played.
    pub style: Style,
    /// Against each of [`TEST_LEVELS`]: 2 for a win, 1 for a draw.
    pub half_points: [u8; 3],
}

impl CurvePoint {
    /// The share of the points taken from each of [`TEST_LEVELS`], to the nearest percent.
    pub fn percentages(self) -> [u32; 3] {
        let games = u32::from(TEST_GAMES);
        self.half_points
            .map(|half_points| (100 * u32::from(half_points) + games) / (2 * games))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Curve(Vec<CurvePoint>);

impl Curve {
    pub fn points(&self) -> &[CurvePoint] {
        &self.0
    }

    pub fn add(&mut self, point: CurvePoint) {
        self.0
            .retain(|old| (old.games, old.style) != (point.games, point.style));
        self.0.push(point);
        if self.0.len() > MAX_POINTS {
            // The first and last points stay; the one closest to the point before it goes.
            let growth = |index: &usize| {
                (self.0[*index].games as f64 + 1.0) / (self.0[index - 1].games as f64 + 1.0)
            };
            let closest = (1..MAX_POINTS).min_by(|a, b| growth(a).total_cmp(&growth(b)));
            self.0.remove(closest.unwrap_or(1));
        }
    }

    pub fn encode(&self, bytes: &mut Vec<u8>) {
        for point in &self.0 {
            bytes.extend(point.games.to_le_bytes());
            bytes.push((point.style == Style::Classic).into());
            bytes.extend(point.half_points);
        }
    }

    pub fn decode(mut reader: Reader<'_>) -> Result<Self, Malformed> {
        let mut points = Vec::new();
        while !reader.is_empty() {
            let games = reader.games()?;
            let [style, half_points @ ..] = reader.bytes::<4>()?;
            let styles = [Style::Intuition, Style::Classic];
            let style = *styles.get(usize::from(style)).ok_or(Malformed)?;
            if points.len() == MAX_POINTS || half_points.iter().any(|&won| won > 2 * TEST_GAMES) {
                return Err(Malformed);
            }
            points.push(CurvePoint {
                games,
                style,
                half_points,
            });
        }
        Ok(Self(points))
    }
}

/// A test under way.
#[derive(Debug)]
pub(super) struct Test {
    point: CurvePoint,
    played: usize,
    rng: SeededRng,
}

impl Test {
    pub fn new(memory: &Memory, style: Style) -> Self {
        Self {
            point: CurvePoint {
                games: memory.games(),
                style,
                half_points: [0; 3],
            },
            played: 0,
            rng: SeededRng::seed_from_u64(memory.games()),
        }
    }

    /// Plays one game, and returns the result after the last.
    pub fn step(&mut self, memory: &Memory) -> Option<CurvePoint> {
        let opponent = self.played / usize::from(TEST_GAMES);
        let side = Player::BOTH[self.played % 2];
        let strength = Strength::of(TEST_LEVELS[opponent]).expect("test levels are search levels");
        self.point.half_points[opponent] += match self.play(memory, side, strength) {
            Outcome::Win(winner) if winner == side => 2,
            Outcome::Win(_) => 0,
            Outcome::Draw => 1,
        };
        self.played += 1;
        (self.played == TEST_LEVELS.len() * usize::from(TEST_GAMES)).then_some(self.point)
    }

    fn play(&mut self, memory: &Memory, side: Player, opponent: Strength) -> Outcome {
        play_out(|position| {
            if position.ply() < RANDOM_PLIES {
                situation(position).1.pick(&mut self.rng)
            } else if position.turn() == side {
                let (_, columns) = memory.shortlist(position, self.point.style);
                columns.pick(&mut self.rng)
            } else {
                let search = Search::new(position, opponent, &mut self.rng);
                search.expect("the game is not over").finish().column
            }
        })
    }
}
