//! How the Apprentice chooses a move.

use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Memory,
    intuition::worth,
    record::{Address, MAX_VALUE, Record},
    rules::{Columns, Situation, openness, situation},
};
use crate::{Column, IllegalMove, Position, WIDTH};

/// The form from which self-play statistics overrule intuition: some forty wins in a row.
const TRUSTED_FORM: i32 = 900;

/// What the Apprentice goes by, once it has neither a win nor a block to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Lessons from people, then statistics that deserve trust, then intuition.
    #[default]
    Intuition,
    /// Statistics alone.
    Classic,
}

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
    /// The move it would have played has lost in games against people.
    AvoidsLoss,
    /// It has nearly always won in self-play.
    Trusted,
    /// Intuition values it most.
    Intuition,
}

/// What the Apprentice knows of one playable column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// The column assessed.
    pub column: Column,
    /// Games won less games lost after this move.
    pub value: i32,
    /// The part of `value` that comes from games against people.
    pub lesson: i32,
    /// Its recent results in self-play, from -1000 to 1000.
    pub form: i32,
    /// The result that intuition expects, from -1 to 1.
    pub intuition: f32,
    /// See [`openness`].
    pub openness: u8,
}

/// A move and the grounds for it. It displays as the rule used, then a table of the columns.
#[derive(Clone, Debug, PartialEq)]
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
    lessons: [Option<Record>; WIDTH],
    practice: [Option<Record>; WIDTH],
}

impl Recall {
    fn is_empty(&self) -> bool {
        self.lessons
            .iter()
            .chain(&self.practice)
            .all(Option::is_none)
    }

    fn lesson(&self, column: Column) -> i32 {
        self.lessons[column.index()].map_or(0, Record::value)
    }

    fn is_refuted(&self, column: Column) -> bool {
        self.lessons[column.index()].is_some_and(Record::is_refuted)
    }

    fn form(&self, column: Column) -> i32 {
        self.practice[column.index()].map_or(0, Record::form)
    }

    fn value(&self, column: Column) -> i32 {
        let practice = self.practice[column.index()].map_or(0, Record::value);
        practice
            .saturating_add(self.lesson(column))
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
        let assess = |column| Assessment {
            column,
            value: recall.value(column),
            lesson: recall.lesson(column),
            form: recall.form(column),
            intuition: worth(sums[column.index()]),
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
            (Situation::Free, Style::Intuition) => self.by_intuition(position, allowed),
        };
        (reason, columns.most_open(position))
    }

    fn recall(&self, position: Position) -> Recall {
        let address = Address::of(position);
        Recall {
            lessons: self.lessons.look_up(address),
            practice: self.practice[usize::from(address.key.page())].look_up(address),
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

    fn by_intuition(&self, position: Position, allowed: Columns) -> (Reason, Columns) {
        let recall = self.recall(position);
        let sums = self.network.sums(position, allowed);
        let lesson = |column| (!recall.is_refuted(column), recall.lesson(column));
        let trusted = |column| Some(recall.form(column)).filter(|&form| form >= TRUSTED_FORM);
        let own_view = |column: Column| (trusted(column), sums[column.index()]);

        let best = allowed.best_by(|column| (lesson(column), own_view(column)));
        let untaught = allowed.best_by(own_view).most_open(position);
        let reason = if best.iter().any(|column| recall.lesson(column) > 0) {
            Reason::RepeatsWin
        } else if !untaught.iter().any(|column| best.contains(column)) {
            Reason::AvoidsLoss
        } else if best.iter().any(|column| trusted(column).is_some()) {
            Reason::Trusted
        } else if allowed.best_by(own_view) != allowed {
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
            Self::RepeatsWin => "lesson: repeats a move that won",
            Self::AvoidsLoss => "lesson: avoids a move that lost",
            Self::Trusted => "trusted statistics: best form",
            Self::Intuition => "intuition: best expected result",
        })
    }
}

/// A line of the table, with the intuition in thousandths.
impl fmt::Display for Assessment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            column,
            value,
            lesson,
            form,
            openness,
            ..
        } = self;
        let intuition = (self.intuition * 1000.0) as i32;
        write!(
            formatter,
            "{column:>6} {value:>6} {openness:>9} {lesson:>6} {form:>5} {intuition:>9}"
        )
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.reason)?;
        write!(formatter, "column  value  openness lesson  form intuition")?;
        self.assessments
            .iter()
            .try_for_each(|row| write!(formatter, "\n{row}"))
    }
}
