use std::sync::Arc;

use quatre_engine::{Game, Outcome, Player, puzzles::Progress};

use super::facts::{PersonId, Who};
use crate::{
    Name, Opponent,
    journal::{Entry, Fact, Played},
};

/// One person, and all that the journal holds of theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    /// Their main id, then those that have been merged into it.
    pub ids: Vec<PersonId>,
    /// Their name, which may be empty, and which others may share.
    pub name: Name,
    /// Their emblem's number, under [`EMBLEMS`](super::EMBLEMS).
    pub emblem: u8,
    /// Whether they are left out of the lists to choose from.
    pub is_hidden: bool,
    /// Whether someone else has the same name.
    pub has_namesake: bool,
    /// The id of each merge that joined someone to them, with the name that this person had.
    pub merges: Vec<(u64, Name)>,
    /// Their facts, oldest first, each with the colour that they had if it is a game that they sat in.
    pub(super) entries: Vec<(Arc<Entry>, Option<Player>)>,
}

/// What tells a person from the others on a screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// Their main id.
    pub id: PersonId,
    /// Their name.
    pub name: Name,
    /// Their emblem's number.
    pub emblem: u8,
    /// Whether their name alone could be someone else's.
    pub has_namesake: bool,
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

    /// How they are shown.
    pub fn profile(&self) -> Profile {
        Profile {
            id: self.id(),
            name: self.name.clone(),
            emblem: self.emblem,
            has_namesake: self.has_namesake,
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

    /// The games in which they made four in a row against `opponent`, even after an undo, oldest first.
    pub fn wins_over(&self, opponent: Opponent) -> impl Iterator<Item = Game> {
        self.entries_with_sides()
            .filter_map(move |(entry, side)| match entry.fact.as_ref()? {
                Fact::Game(game) => {
                    let is_win = game.moves.outcome() == Some(Outcome::Win(side?));
                    (is_win && game.seats.against() == Some((opponent, side?)))
                        .then(|| game.moves.classic())?
                }
                Fact::LaterWin(rung, moves) if Opponent::Rung(*rung) == opponent => {
                    Some(moves.clone())
                }
                _ => None,
            })
    }

    /// Whether `fact` is one of theirs.
    pub fn has(&self, fact: &Fact) -> bool {
        self.facts().rev().any(|own| own == fact)
    }

    /// The puzzles that they solved, and the days of their streak.
    pub fn puzzle_progress(&self) -> Progress {
        let (mut solved, mut days) = (Vec::new(), Vec::new());
        for entry in self.entries() {
            match entry.fact {
                Some(Fact::Puzzle(key)) => solved.push(key),
                Some(Fact::Daily(day)) => days.push((day, entry.at)),
                _ => {}
            }
        }
        Progress { solved, days }
    }
}
