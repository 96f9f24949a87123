//! The learning curve: the results of its tests.

use bytes::Buf;
use serde::{Deserialize, Serialize};

use super::{
    approach::Style,
    encoding::{Malformed, read_count},
};
use crate::{Level, ladder::Rung};

/// The search levels that a test is played against.
pub const TEST_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// The games of a test against each opponent. Colours alternate.
pub const TEST_GAMES: u8 = 40;
/// The games of a test against Perfect, all as Red from the empty board.
pub const PERFECT_TEST_GAMES: u8 = 20;
/// The flags of a stored point. Version 1 of the format knew only the first.
const CLASSIC: u8 = 1;
const WITH_PERFECT: u8 = 2;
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
    /// Its wins in [`PERFECT_TEST_GAMES`] games, if Perfect took part in the test.
    pub wins_against_perfect: Option<u8>,
}

impl CurvePoint {
    /// The share of the points taken from each of [`TEST_LEVELS`], to the nearest percent.
    pub fn percentages(self) -> [u32; 3] {
        let games = u32::from(TEST_GAMES);
        self.half_points
            .map(|half_points| (100 * u32::from(half_points) + games) / (2 * games))
    }

    /// The share of its games against Perfect that it won, in percent.
    pub fn percentage_against_perfect(self) -> Option<u32> {
        Some(100 * u32::from(self.wins_against_perfect?) / u32::from(PERFECT_TEST_GAMES))
    }

    /// The rung whose rating would take the same points from [`TEST_LEVELS`], or nearest. It is
    /// never Perfect's: beating it as Red is not playing perfectly.
    ///
    /// ```
    /// use quatre_engine::{apprentice::{CurvePoint, Style}, ladder::Rung};
    ///
    /// let point = |half_points| CurvePoint {
    ///     games: 0,
    ///     style: Style::Intuition,
    ///     half_points,
    ///     wins_against_perfect: None,
    /// };
    /// assert_eq!(point([0, 0, 0]).rung(), Rung::FIRST);
    /// assert_eq!(point([74, 40, 12]).rung(), Rung::MEDIUM);
    /// assert_eq!(point([80, 80, 80]).rung().above(), Some(Rung::PERFECT));
    /// ```
    pub fn rung(self) -> Rung {
        let taken = self.percentages().iter().sum::<u32>() as f32 / 100.0;
        let miss = |rung: &Rung| {
            let expected = TEST_LEVELS
                .into_iter()
                .filter_map(Rung::of)
                .map(|opponent| {
                    let handicap = f32::from(opponent.rating()) - f32::from(rung.rating());
                    1.0 / (1.0 + 10_f32.powf(handicap / 400.0))
                });
            (expected.sum::<f32>() - taken).abs()
        };
        let rungs = Rung::ALL.into_iter().filter(|&rung| rung < Rung::PERFECT);
        let nearest = rungs.min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.unwrap_or(Rung::FIRST)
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
            let classic = CLASSIC * u8::from(point.style == Style::Classic);
            bytes.push(classic | point.wins_against_perfect.map_or(0, |_| WITH_PERFECT));
            bytes.extend(point.half_points);
            bytes.extend(point.wins_against_perfect);
        }
    }

    pub fn decode(mut reader: &[u8]) -> Result<Self, Malformed> {
        let mut points = Vec::new();
        while !reader.is_empty() {
            let games = read_count(&mut reader)?;
            let [flags, half_points @ ..] = reader.try_get_u32()?.to_be_bytes();
            let style = [Style::Intuition, Style::Classic][usize::from(flags & CLASSIC)];
            let wins_against_perfect = (flags & WITH_PERFECT != 0)
                .then(|| reader.try_get_u8())
                .transpose()?;
            if points.len() == MAX_POINTS
                || flags > CLASSIC | WITH_PERFECT
                || half_points.iter().any(|&won| won > 2 * TEST_GAMES)
                || wins_against_perfect > Some(PERFECT_TEST_GAMES)
            {
                return Err(Malformed);
            }
            points.push(CurvePoint {
                games,
                style,
                half_points,
                wins_against_perfect,
            });
        }
        Ok(Self(points))
    }
}
