use std::sync::Arc;

use quatre_engine::{Game, Outcome, Player, puzzles::Progress};

use super::facts::{Change, Label, PersonId, Who};
use crate::{
    Name, Opponent,
    journal::{Entry, Fact, Played},
};

/// One person, and all that the journal holds of theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    /// Every id that stands for them, the oldest first. There is at least one.
    pub ids: Vec<PersonId>,
    /// Their name. At most one person has none.
    pub name: Name,
    /// Their emblem's number, under [`EMBLEMS`](super::EMBLEMS).
    pub emblem: u8,
    /// Whether they are left out of the lists to choose from.
    pub is_hidden: bool,
    /// Their facts, oldest first, each with the colour that they had if it is a game that they sat in.
    pub(super) entries: Vec<(Arc<Entry>, Option<Player>)>,
}

impl Person {
    /// The id under which their new facts are recorded.
    pub fn id(&self) -> PersonId {
        self.ids.first().copied().unwrap_or_default()
    }

    /// Their id and their name.
    pub fn who(&self) -> Who {
        Who {
            id: self.id(),
            name: self.name.clone(),
        }
    }

    /// Their entries, oldest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> + Clone {
        self.entries.iter().map(|(entry, _)| entry.as_ref())
    }

    /// Their entries, oldest first, each with their colour if it is a game that they sat in.
    pub fn entries_with_sides(&self) -> impl DoubleEndedIterator<Item = (&Entry, Option<Player>)> {
        self.entries.iter().map(|(entry, side)| (&**entry, *side))
    }

    /// Their facts, oldest first.
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> + Clone {
        self.entries().filter_map(|entry| entry.fact.as_ref())
    }

    /// The games that they sat in, oldest first, each with their colour.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = (&Played, Player)> + Clone {
        self.entries
            .iter()
            .filter_map(|(entry, side)| entry.game().zip(*side))
    }

    /// The games in which they made four in a row against `opponent`, with help or not, oldest first.
    pub fn wins_over(&self, opponent: Opponent) -> impl Iterator<Item = Game> {
        self.games().filter_map(move |(game, side)| {
            let is_win = game.moves.outcome() == Some(Outcome::Win(side));
            (is_win && game.seats.against() == Some((opponent, side)))
                .then(|| game.moves.classic())?
        })
    }

    /// Whether `fact` is one of theirs.
    pub fn has(&self, fact: &Fact) -> bool {
        self.facts().rev().any(|own| own == fact)
    }

    /// The puzzles that they solved, and the days of their streak.
    pub fn puzzle_progress(&self) -> Progress {
        let (mut solved, mut days) = (Vec::new(), Vec::new());
        for fact in self.facts() {
            match *fact {
                Fact::Puzzle(key) => solved.push(key),
                Fact::Daily(day) => days.push(day),
                _ => {}
            }
        }
        Progress { solved, days }
    }

    /// The label, numbered `id`, that gives them this name.
    pub fn renamed(&self, id: u64, name: Name) -> Label {
        Label {
            name,
            ..self.label(id, Change::Renamed)
        }
    }

    /// The label that makes them one with `other`, whose name is kept unless it has none.
    pub fn merged_with(&self, id: u64, other: &Self) -> Label {
        let (kept, joining) = if other.name.is_empty() {
            (self, other)
        } else {
            (other, self)
        };
        Label {
            people: joining.ids.clone(),
            hidden: false,
            ..kept.label(id, Change::Merged)
        }
    }

    /// The label that gives them this emblem.
    pub fn with_emblem(&self, id: u64, emblem: u8) -> Label {
        Label {
            emblem,
            ..self.label(id, Change::Emblem)
        }
    }

    /// The label that hides them, or shows them again.
    pub fn hidden(&self, id: u64, hidden: bool) -> Label {
        Label {
            hidden,
            ..self.label(id, Change::Visibility)
        }
    }

    fn label(&self, id: u64, change: Change) -> Label {
        Label {
            id,
            change,
            people: self.ids.clone(),
            name: self.name.clone(),
            emblem: self.emblem,
            hidden: self.is_hidden,
        }
    }
}
