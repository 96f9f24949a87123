//! Everything the Apprentice has learned, and how a game adds to it.

use serde::{Deserialize, Serialize};

use super::{
    curve::{Curve, CurvePoint},
    format::{self, LESSONS_BYTES, PAGE_BYTES, Part},
    intuition::Network,
    page::Page,
    record::{Address, PAGES},
    rules::{Situation, situation},
};
use crate::{Column, Game, Outcome, Position};

/// What the Apprentice has learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    pub(super) lesson_games: u64,
    pub(super) practice_games: u64,
    pub(super) curve: Curve,
    pub(super) network: Network,
    /// The statistics of games against people: apart, so that no amount of self-play drowns them.
    pub(super) lessons: Page,
    /// The statistics of self-play.
    pub(super) practice: Vec<Page>,
}

/// A [`Memory`] in numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// Every game learned, self-play included.
    pub games: u64,
    /// Positions with a record; a position and its mirror image count as one.
    pub positions: u32,
    /// The size of the memory as a file.
    pub bytes: u32,
    /// The results of the tests, oldest first.
    pub curve: Vec<CurvePoint>,
}

/// One part's share of the [`Figures`].
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    positions: usize,
    bytes: usize,
}

impl Default for Memory {
    fn default() -> Self {
        Self::new()
    }
}

impl Memory {
    /// A memory that knows nothing.
    pub fn new() -> Self {
        Self {
            lesson_games: 0,
            practice_games: 0,
            curve: Curve::default(),
            network: Network::new(),
            lessons: Page::new(LESSONS_BYTES),
            practice: vec![Page::new(PAGE_BYTES); PAGES],
        }
    }

    /// The number of games learned, self-play included.
    pub fn games(&self) -> u64 {
        self.lesson_games + self.practice_games
    }

    /// Learns from both sides' moves in a game against a person. An unfinished game teaches nothing.
    ///
    /// Only the [core parts](Part::CORE) are read or changed.
    pub fn learn(&mut self, game: &Game) {
        let Some(outcome) = game.outcome() else {
            return;
        };
        self.lesson_games += 1;
        let steps: Vec<_> = game
            .steps()
            .map(|(position, column)| self.network.opinion(position).step(column))
            .collect();
        self.network.learn(&steps, outcome);

        let mut last_mistake = None;
        for (position, column, won) in results(game.steps(), outcome) {
            let address = Address::of(position);
            self.lessons.add_result(address, column, won);
            let differs = |other| address.column(other) != address.column(column);
            if !won && position.legal_columns().any(differs) {
                last_mistake = Some((address, column));
            }
        }
        if let Some((address, column)) = last_mistake {
            self.lessons.refute(address, column);
        }
    }

    pub(super) fn record_practice(
        &mut self,
        moves: impl Iterator<Item = (Position, Column)>,
        outcome: Outcome,
    ) {
        self.practice_games += 1;
        for (position, column, won) in results(moves, outcome) {
            let address = Address::of(position);
            self.practice[usize::from(address.key.page())].add_result(address, column, won);
        }
    }

    /// Counts what the memory holds, which reads all of it.
    pub fn figures(&self) -> Figures {
        self.figures_from(Part::all().map(|part| self.tally(part)))
    }

    /// [`figures`](Self::figures) from the tally of every part, for a caller that loads them in turn.
    pub fn figures_from(&self, tallies: impl IntoIterator<Item = Tally>) -> Figures {
        let mut figures = Figures {
            games: self.games(),
            curve: self.curve.points().to_vec(),
            ..Figures::default()
        };
        let mut parts = 0;
        for tally in tallies {
            figures.positions += tally.positions as u32;
            figures.bytes += tally.bytes as u32;
            parts += usize::from(tally.bytes > 0);
        }
        figures.bytes += format::header_len(parts) as u32;
        figures
    }

    /// What `part` adds to the figures.
    pub fn tally(&self, part: Part) -> Tally {
        let Part::Practice(number) = part else {
            return Tally {
                positions: 0,
                bytes: self.encode(part).len(),
            };
        };
        // A lesson's position is counted with the page where self-play would record it.
        let page = &self.practice[usize::from(number)];
        let only_taught = self
            .lessons
            .keys()
            .filter(|&key| key.page() == number && !page.knows(key));
        Tally {
            positions: page.keys().count() + only_taught.count(),
            bytes: page.encoded_len(),
        }
    }
}

/// The moves to record, and whether the winner played each. A draw has none.
fn results(
    moves: impl Iterator<Item = (Position, Column)>,
    outcome: Outcome,
) -> impl Iterator<Item = (Position, Column, bool)> {
    moves
        .filter(move |&(position, _)| {
            outcome != Outcome::Draw && situation(position).0 == Situation::Free
        })
        .map(move |(position, column)| (position, column, outcome == Outcome::Win(position.turn())))
}
