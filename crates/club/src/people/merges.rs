//! Which ids are one person.

use fnv::FnvHashMap;

use super::facts::{Merge, PersonId};
use crate::journal::{Fact, Journal};

/// The merges that have not been undone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Merges {
    /// Each merge, oldest first, with the main id that it took off the list. It took none if the two
    /// were already one, as when two devices merge the same people.
    standing: Vec<(Merge, Option<PersonId>)>,
    merged_into: FnvHashMap<PersonId, PersonId>,
}

impl Merges {
    pub fn of(journal: &Journal) -> Self {
        let mut merges = Self::default();
        for fact in journal.facts() {
            if let Fact::Merge(merge) = *fact
                && !journal.contains(&Fact::MergeUndone(merge.id).id())
            {
                merges.add(merge);
            }
        }
        merges
    }

    fn add(&mut self, merge: Merge) {
        let (from, into) = (self.main_id(merge.from), self.main_id(merge.into));
        if from != into {
            self.merged_into.insert(from, into);
        }
        self.standing.push((merge, (from != into).then_some(from)));
    }

    pub fn main_id(&self, mut id: PersonId) -> PersonId {
        while let Some(&into) = self.merged_into.get(&id) {
            id = into;
        }
        id
    }

    /// Each id that has been merged away, with the id of the merge that did it.
    pub fn merged_ids(&self) -> impl Iterator<Item = (u64, PersonId)> {
        (self.standing.iter()).filter_map(|&(merge, taken)| Some((merge.id, taken?)))
    }

    /// The facts that undo the merge `id`, and any other that would keep its two people joined.
    pub fn undo(&self, id: u64) -> Vec<Fact> {
        let mut without = Self::default();
        for &(merge, taken) in &self.standing {
            if taken.is_some() && merge.id != id {
                without.add(merge);
            }
        }
        let merges = self.standing.iter().map(|(merge, _)| merge);
        merges
            .filter(|merge| without.main_id(merge.from) != without.main_id(merge.into))
            .map(|merge| Fact::MergeUndone(merge.id))
            .collect()
    }
}

/// The ids to record for those who are `seated`: the main ids, whose names the seats show. Two who
/// were merged while they faced each other keep their own, in case that is undone.
pub fn as_named(
    seated: [Option<PersonId>; 2],
    main_id: impl Fn(PersonId) -> PersonId,
) -> [Option<PersonId>; 2] {
    match seated.map(|id| id.map(&main_id)) {
        [red, yellow] if red == yellow => seated,
        named => named,
    }
}
