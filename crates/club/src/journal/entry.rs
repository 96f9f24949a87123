use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{fact::Fact, played::Played};
use crate::{Timestamp, people::PersonId};

/// A fact as the journal holds it: one line of JSON, and what this release makes of that line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The fact's id.
    pub id: String,
    /// When it happened, by its device's clock. It is only ever shown.
    pub at: Timestamp,
    /// Its place in the journal: the same as `at`, unless that would put it before a fact that
    /// its device already knew.
    pub order: u64,
    /// Whose it is, if it is one person's progress. A game names its own people.
    pub by: Option<PersonId>,
    /// The fact, unless it is of a kind that only a later release knows.
    pub fact: Option<Fact>,
    line: Box<str>,
}

#[derive(Serialize, Deserialize)]
struct Line<F> {
    id: String,
    at: Timestamp,
    order: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by: Option<PersonId>,
    fact: F,
}

impl Entry {
    /// An entry for `fact`.
    pub fn new(fact: Fact, at: Timestamp, order: u64) -> Self {
        Self::by(None, fact, at, order)
    }

    /// An entry for `fact`, which is the progress of the person `by` if there is one.
    pub fn by(by: Option<PersonId>, fact: Fact, at: Timestamp, order: u64) -> Self {
        let id = by.map_or_else(|| fact.id(), |by| format!("{}@{}", fact.id(), by.0));
        let line = Line {
            id,
            at,
            order,
            by,
            fact,
        };
        Self {
            line: serde_json::to_string(&line)
                .expect("a fact has only string keys")
                .into(),
            id: line.id,
            at,
            order,
            by,
            fact: Some(line.fact),
        }
    }

    /// The entry that `text` holds, unless it lacks what every entry has.
    pub fn read(text: &str) -> Option<Self> {
        let line: Line<&RawValue> = serde_json::from_str(text).ok()?;
        let is_sound = |fact: &Fact| !matches!(fact, Fact::Game(game) if game.outcome().is_none());
        Some(Self {
            id: line.id,
            at: line.at,
            order: line.order,
            by: line.by,
            fact: serde_json::from_str(line.fact.get()).ok().filter(is_sound),
            line: text.into(),
        })
    }

    /// The line as it was first written, with any part that this release does not know.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// The game, if the fact is one.
    pub fn game(&self) -> Option<&Played> {
        match &self.fact {
            Some(Fact::Game(game)) => Some(game),
            _ => None,
        }
    }

    /// Of two entries with one id, every device keeps the one that ranks lower: the earlier, but
    /// first a game that a tally holds, which would otherwise count twice, and a game's last revision.
    pub(super) fn rank(&self) -> (bool, bool, Reverse<u16>, u64, &str) {
        let revision = self.game().map_or(0, |game| game.revision);
        let tallied = self.game().is_some_and(|game| game.tallied);
        (
            self.fact.is_none(),
            !tallied,
            Reverse(revision),
            self.order,
            &self.line,
        )
    }
}
