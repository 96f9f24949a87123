//! The facts that change people, and those that undo them. Each `id` is a fresh one, for the fact.

use quatre_engine::Player;

use super::{
    facts::{Change, EMBLEMS, Gift, Label, Merge, PersonId},
    person::Person,
    roster::{People, emblem_of},
};
use crate::{
    Name,
    journal::{Entry, Fact, Journal, Played},
};

impl Person {
    /// The label that gives them this name.
    pub fn renamed(&self, id: u64, name: Name) -> Label {
        Label {
            name,
            ..self.label(id, Change::Renamed)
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

    /// The merge that makes them one with `other`, whose name is kept unless only they have one.
    pub fn merged_with(&self, id: u64, other: &Self) -> Merge {
        let (from, into) = match other.name.is_empty() && !self.name.is_empty() {
            true => (other.id(), self.id()),
            false => (self.id(), other.id()),
        };
        Merge { id, from, into }
    }

    pub(super) fn label(&self, id: u64, change: Change) -> Label {
        Label {
            id,
            change,
            people: vec![self.id()],
            name: self.name.clone(),
            emblem: self.emblem,
            hidden: self.is_hidden,
        }
    }
}

impl People {
    /// The label that adds someone, who takes its id, with one of the rarest emblems.
    pub fn newcomer(&self, id: u64, name: Name) -> Label {
        Label {
            id,
            change: Change::Added,
            people: vec![PersonId(id)],
            name,
            emblem: self.rarest_emblem(emblem_of(PersonId(id))),
            hidden: false,
        }
    }

    /// The emblem that fewest people have. Of several, it is the first from `preferred` on.
    pub fn rarest_emblem(&self, preferred: u8) -> u8 {
        let bearers = |&emblem: &u8| {
            self.all()
                .iter()
                .filter(|person| person.emblem == emblem)
                .count()
        };
        let emblems = (0..EMBLEMS).map(|step| (step + preferred % EMBLEMS) % EMBLEMS);
        emblems.min_by_key(bearers).unwrap_or_default()
    }

    /// The facts that part the two people whom the merge `id` joined.
    pub fn undo_merge(&self, id: u64) -> Vec<Fact> {
        self.merges.undo(id)
    }

    /// The gift of `game` to `people`, by colour, unless it is theirs already or cannot be given.
    pub fn gift(&self, id: u64, game: &Played, people: [Option<PersonId>; 2]) -> Option<Gift> {
        let former = Player::BOTH.map(|side| self.at(game, side).map(Person::id));
        (people != former && game.can_be_given()).then(|| Gift {
            id,
            ending: game.ending(),
            people,
            former,
        })
    }
}

impl Journal {
    /// The entry of the latest label or merge, unless it has been undone. Undoing it never uncovers an
    /// earlier one, so a second press finds nothing to undo. Adding someone cannot be undone, since
    /// their games would fall to nobody: they are hidden instead.
    pub fn last_change(&self) -> Option<&Entry> {
        let (entry, undoing) = self.entries().rev().find_map(|entry| match &entry.fact {
            Some(Fact::Label(label)) if matches!(label.change, Change::Added | Change::Merged) => {
                Some((None, Fact::LabelUndone(label.id)))
            }
            Some(Fact::Label(label)) => Some((Some(entry), Fact::LabelUndone(label.id))),
            Some(Fact::Merge(merge)) => Some((Some(entry), Fact::MergeUndone(merge.id))),
            _ => None,
        })?;
        entry.filter(|_| !self.contains(&undoing.id()))
    }

    /// The labels that have not been undone, oldest first.
    pub(super) fn labels(&self) -> impl Iterator<Item = &Label> {
        self.facts().filter_map(|fact| match fact {
            Fact::Label(label) if !self.contains(&Fact::LabelUndone(label.id).id()) => Some(label),
            _ => None,
        })
    }
}
