//! How the Apprentice chooses a move.

use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    approach::Style,
    evaluation::Evaluation,
    intuition::worth,
    memory::Memory,
    record::{Address, MAX_VALUE, Record},
    rules::{Columns, Situation, openness, situation},
};
use crate::{Column, IllegalMove, Position, WIDTH};

/// A move that has beaten an opponent is preferred if it looks at most this much worse than the best.
const IMITATION_MARGIN: f32 = 0.02;
/// A beginner's own view counts for little, so the margin starts far wider. It has halved after
/// this many games of self-play.
const BEGINNER_GAMES: f32 = 100.0;

/// Why the Apprentice played a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Rule 1: it wins.
    Wins,
    /// Rule 2: the opponent would win there.
    Blocks,
    /// The other columns are full.
    OnlyMove,
    /// Rule 4: the statistics give it the best value.
    BestValue,
    /// Rule 5: nothing is known, and it is the most open move.
    MostOpen,
    /// Rule 6: it is the most open of the moves that share the best value.
    MostOpenOfBest,
    /// It has won in games against people.
    RepeatsWin,
    /// It blames another move here for a game that it lost.
    AvoidsLoss,
    /// Self-play has shown it to be better than the move that the network prefers.
    Trusted,
    /// Intuition values it most.
    Intuition,
    /// It played this in a game that it lost, and blames a later move.
    KeepsItsLine,
}

/// What the Apprentice knows of one playable column.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The column assessed.
    pub column: Column,
    /// Games won less games lost after this move.
    pub value: i32,
    /// The part of `value` that comes from games against people.
    pub played: i32,
    /// What it has proved to be worth in self-play with intuition, from -1000 to 1000, or 0.
    pub form: i32,
    /// The result that the network alone expects, from -1 to 1.
    pub intuition: f32,
    /// The result that it expects, from the network and from self-play together.
    pub expected: f32,
    /// Whether it blames this move for a game that it lost.
    pub is_refuted: bool,
    /// See [`openness`].
    pub openness: u8,
}

/// A move and the grounds for it. It displays as the rule used, then a table of the columns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The column to play.
    pub column: Column,
    /// What decided.
    pub reason: Reason,
    /// Every playable column, left to right.
    pub assessments: Vec<Assessment>,
}

/// The statistics of one position.
struct Recall {
    experience: [Option<Record>; WIDTH],
    self_play: [Option<Record>; WIDTH],
}

impl Recall {
    fn is_empty(&self) -> bool {
        self.experience
            .iter()
            .chain(&self.self_play)
            .all(Option::is_none)
    }

    fn played(&self, column: Column) -> i32 {
        self.experience[column.index()].map_or(0, Record::value)
    }

    fn is_refuted(&self, column: Column) -> bool {
        self.experience[column.index()].is_some_and(Record::is_refuted)
    }

    fn value(&self, column: Column) -> i32 {
        let self_play = self.self_play[column.index()].map_or(0, Record::value);
        self_play
            .saturating_add(self.played(column))
            .clamp(-MAX_VALUE, MAX_VALUE)
    }
}

impl Memory {
    /// Chooses a move. Besides the core parts, it reads only [`Part::for_position`].
    ///
    /// # Errors
    ///
    /// If the game is over.
    ///
    /// [`Part::for_position`]: super::format::Part::for_position
    pub fn choose(
        &self,
        position: Position,
        style: Style,
        rng: &mut impl Rng,
    ) -> Result<Choice, IllegalMove> {
        if position.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let (reason, columns) = self.shortlist(position, style);
        let recall = self.recall(position);
        let sums = self
            .network
            .sums(position, position.legal_columns().collect());
        let evaluation = self.evaluate(position);
        let address = Address::of(position);
        let estimates = self.self_play_page(address).estimates(address);
        let expected = |column: Column| match evaluation.situation {
            _ if evaluation.columns.contains(column) => evaluation.of(column),
            Situation::Block => -1.0,
            _ => worth(sums[column.index()]),
        };
        let assess = |column: Column| Assessment {
            column,
            value: recall.value(column),
            played: recall.played(column),
            form: estimates[column.index()].map_or(0, Record::form),
            intuition: worth(sums[column.index()]),
            expected: expected(column),
            is_refuted: recall.is_refuted(column),
            openness: openness(position, column),
        };
        Ok(Choice {
            column: columns.pick(rng),
            reason,
            assessments: position.legal_columns().map(assess).collect(),
        })
    }

    /// The moves that only chance can tell apart, in an unfinished game.
    pub(super) fn shortlist(&self, position: Position, style: Style) -> (Reason, Columns) {
        let (situation, allowed) = situation(position);
        let (reason, columns) = match (situation, style) {
            (Situation::Win, _) => (Reason::Wins, allowed),
            (Situation::Block, _) => (Reason::Blocks, allowed),
            (Situation::OneColumn, _) => (Reason::OnlyMove, allowed),
            (Situation::Free, Style::Classic) => self.by_statistics(position, allowed),
            (Situation::Free, Style::Intuition) => self.by_intuition(&self.evaluate(position)),
        };
        (reason, columns.most_open(position))
    }

    fn recall(&self, position: Position) -> Recall {
        let address = Address::of(position);
        Recall {
            experience: self.experience.results(address),
            self_play: self.self_play_page(address).results(address),
        }
    }

    fn by_statistics(&self, position: Position, allowed: Columns) -> (Reason, Columns) {
        let recall = self.recall(position);
        if recall.is_empty() {
            return (Reason::MostOpen, allowed);
        }
        match allowed.best_by(|column| recall.value(column)) {
            best if best.len() == 1 => (Reason::BestValue, best),
            best => (Reason::MostOpenOfBest, best),
        }
    }

    pub(super) fn by_intuition(&self, evaluation: &Evaluation) -> (Reason, Columns) {
        let (position, allowed) = (evaluation.position, evaluation.columns);
        let recall = self.recall(position);
        let standing = allowed.best_by(|column| !recall.is_refuted(column));
        let planned = self
            .album
            .advice(position, self.self_play_games)
            .find(|&column| standing.contains(column));
        let beginner = BEGINNER_GAMES / (BEGINNER_GAMES + self.self_play_games as f32);
        let good_enough = evaluation.best_of(standing) - IMITATION_MARGIN - 2.0 * beginner;
        let best = match planned {
            Some(column) => Columns::from_iter([column]),
            None => evaluation.favourites(standing.best_by(|column| {
                let wins = recall.played(column).max(0);
                (evaluation.of(column) >= good_enough).then_some(wins)
            })),
        };

        let by_network = allowed.highest(|column| evaluation.intuition[column.index()]);
        let reason = if standing != allowed {
            Reason::AvoidsLoss
        } else if best.iter().any(|column| recall.played(column) > 0) {
            Reason::RepeatsWin
        } else if planned.is_some_and(|column| !evaluation.favourites(allowed).contains(column)) {
            Reason::KeepsItsLine
        } else if best.filter(|column| by_network.contains(column)).len() == 0 {
            Reason::Trusted
        } else if by_network != allowed {
            Reason::Intuition
        } else {
            Reason::MostOpen
        };
        (reason, best)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Wins => "rule 1: wins",
            Self::Blocks => "rule 2: blocks a win",
            Self::OnlyMove => "the only playable column",
            Self::BestValue => "rule 4: best value",
            Self::MostOpen => "rule 5: nothing recorded, most open",
            Self::MostOpenOfBest => "rule 6: most open of the best values",
            Self::RepeatsWin => "experience: repeats a move that won",
            Self::AvoidsLoss => "experience: avoids a move that lost",
            Self::KeepsItsLine => "experience: keeps to its line, up to the move that lost",
            Self::Trusted => "self_play: best expected result",
            Self::Intuition => "intuition: best expected result",
        })
    }
}

/// A line of the table, with the expected results in thousandths.
impl fmt::Display for Assessment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            column,
            value,
            played,
            form,
            openness,
            ..
        } = self;
        let [intuition, expected] = [self.intuition, self.expected].map(|x| (x * 1000.0) as i32);
        write!(
            formatter,
            "{column:>6} {value:>6} {openness:>9} {played:>6} {form:>5} {intuition:>9} {expected:>8}"
        )
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.reason)?;
        write!(
            formatter,
            "column  value  openness played  form intuition expected"
        )?;
        self.assessments
            .iter()
            .try_for_each(|row| write!(formatter, "\n{row}"))
    }
}
