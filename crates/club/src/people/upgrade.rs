//! What earlier releases stored about people, as the facts of today.

use fnv::FnvHashMap;

use super::{
    facts::{Change, Label, Merge, PersonId, Who},
    roster::People,
};
use crate::{
    Setup, id_from,
    journal::{Entry, Fact, Journal},
};

/// The version of the journal. One with no [`Fact::Version`] is of version 1.
const VERSION: u32 = 2;

impl Journal {
    /// Whether it is of version 1, in which all the ids that bear one name are one person.
    pub fn joins_by_name(&self) -> bool {
        !self.contains(&Fact::Version(VERSION).id())
    }
}

impl People {
    /// The entries that bring `journal`, whose people these are, from version 1 to version 2. They
    /// keep its people joined, and are the same wherever and however often they are worked out.
    pub fn upgrade(&self, journal: &Journal) -> Vec<Entry> {
        if !journal.joins_by_name() {
            return Vec::new();
        }
        let mut latest = FnvHashMap::default();
        for (rank, label) in journal.labels().enumerate() {
            latest.extend(label.people.iter().map(|&id| (id, (rank, label))));
        }
        let was_merged = |id: &PersonId| {
            let mut merges = journal.labels();
            merges.any(|label| label.change == Change::Merged && label.people.contains(id))
        };
        let mut by_name = FnvHashMap::<String, Vec<usize>>::default();
        for (index, person) in self.all().iter().enumerate() {
            let name = (latest.get(&person.id())).map_or(&person.name, |(_, label)| &label.name);
            by_name.entry(name.key()).or_default().push(index);
        }
        let mut entries = Vec::new();
        for places in by_name.into_values() {
            let group = || places.iter().map(|&index| &self.all()[index]);
            // The id that is kept is one that had the name of its own accord.
            let kept = group().find(|person| places.len() == 1 || !was_merged(&person.id()));
            let kept = kept.unwrap_or(&self.all()[places[0]]);
            for from in group().map(|person| person.id()) {
                let (into, id) = (kept.id(), id_from(&format!("{} {}", from.0, kept.id().0)));
                if from != into {
                    entries.push(Entry::new(Fact::Merge(Merge { id, from, into }), 0, 0));
                }
            }
            let labels = group().filter_map(|person| latest.get(&person.id()));
            if let Some((_, shown)) = labels.max_by_key(|(rank, _)| rank)
                && (shown.change == Change::Merged || !shown.people.contains(&kept.id()))
            {
                let label = Label {
                    id: id_from(&format!("{} {}", shown.id, kept.id().0)),
                    change: Change::Added,
                    people: vec![kept.id()],
                    ..(*shown).clone()
                };
                entries.push(Entry::new(Fact::Label(label), 0, journal.next_order()));
            }
        }
        entries.push(Entry::new(Fact::Version(VERSION), 0, 0));
        entries
    }
}

impl Setup {
    /// The entries that keep the names that an earlier release stored in these choices. Someone
    /// who has finished no game would otherwise lose their name on leaving their seat. They come
    /// before every other label, and can be merged any number of times.
    pub fn introductions(&self) -> Vec<Entry> {
        let introduce = |Who { id, name }| {
            let is_stored_name = PersonId::of_name(&name) == Some(id);
            let label = People::default().newcomer(id.0, name);
            is_stored_name.then(|| Entry::new(Fact::Label(label), 0, 0))
        };
        self.seated().into_iter().filter_map(introduce).collect()
    }
}
