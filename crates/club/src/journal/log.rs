use std::{collections::HashMap, sync::Arc};

use super::{entry::Entry, fact::Fact, played::Played};
use crate::GameId;

/// A set of facts, in order.
///
/// ```
/// use quatre_club::journal::{Entry, Fact, Journal};
///
/// let (mut home, mut away) = (Journal::default(), Journal::default());
/// let entry = Entry::new(Fact::Daily(20_000), 1_728_000_000_000, home.next_order());
/// home.merge([entry.clone()]);
/// assert_eq!(away.merge([entry.clone(), entry]).len(), 1);
/// assert_eq!(home, away);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    by_id: HashMap<String, Arc<Entry>>,
    ordered: Vec<Arc<Entry>>,
}

impl Journal {
    /// The lowest order that comes after every entry's.
    pub fn next_order(&self) -> u64 {
        self.ordered
            .last()
            .map_or(0, |last| last.order.saturating_add(1))
    }

    /// The entry with this id.
    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.by_id.get(id).map(Arc::as_ref)
    }

    pub(crate) fn shared_entries(&self) -> &[Arc<Entry>] {
        &self.ordered
    }

    /// Whether it holds a fact with this id.
    pub fn contains(&self, id: &str) -> bool {
        self.by_id.contains_key(id)
    }

    /// Whether merging `entry` would change the journal.
    fn lacks(&self, entry: &Entry) -> bool {
        let known = self.by_id.get(&entry.id);
        known.is_none_or(|known| entry.rank() < known.rank())
    }

    /// Adds those of `entries` that it lacks, and returns them.
    pub fn merge(
        &mut self,
        entries: impl IntoIterator<Item = impl Into<Arc<Entry>>>,
    ) -> Vec<Arc<Entry>> {
        let (mut added, mut replaced) = (Vec::new(), false);
        for entry in entries {
            let entry = entry.into();
            if self.lacks(&entry) {
                replaced |= self.by_id.insert(entry.id.clone(), entry.clone()).is_some();
                added.push(entry);
            }
        }
        let key = |a: &Arc<Entry>, b: &Arc<Entry>| (a.order, &a.id).cmp(&(b.order, &b.id));
        // New facts nearly always come after all the others, which then need no second look.
        let is_in_order =
            (self.ordered.last().into_iter().chain(&added)).is_sorted_by(|a, b| key(a, b).is_le());
        self.ordered.extend(added.iter().cloned());
        if replaced {
            self.ordered
                .retain(|entry| Arc::ptr_eq(entry, &self.by_id[&entry.id]));
        }
        if !is_in_order {
            self.ordered.sort_by(key);
        }
        added
    }

    /// Every entry, oldest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> + Clone {
        self.ordered.iter().map(Arc::as_ref)
    }

    /// The facts that this release knows, oldest first.
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> + Clone {
        self.entries().filter_map(|entry| entry.fact.as_ref())
    }

    /// The finished games, oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Played> + Clone {
        self.entries().filter_map(Entry::game)
    }

    /// The ending that counts for the game `id`, if it has one.
    pub fn game(&self, id: GameId) -> Option<&Played> {
        let classic = self.by_id.get(&Fact::id_of_game(id));
        classic
            .or_else(|| self.by_id.get(&Fact::id_of_other_game(id)))?
            .game()
    }
}
