//! What a backup adds to a journal, so that no ending is dropped and no fact changes hands.

use std::sync::Arc;

use fnv::{FnvHashMap, FnvHashSet};

use super::Backup;
use crate::{
    GameId, Setup, id_from,
    journal::{Entry, Fact, Journal, Played},
    people::{DeviceOwners, People, Person, PersonId},
    records::{LastPlayed, TrainingWheels},
};

/// What a backup brings to one journal.
pub struct Import {
    /// The entries to merge, in an order in which saving can stop anywhere: whose a game is comes
    /// before the game.
    pub entries: Vec<Arc<Entry>>,
    /// The choices for a device on which nobody has played. Their player is one of the file's people.
    pub setup: Setup,
    /// Every id of the file's people.
    people: Vec<PersonId>,
}

impl Import {
    /// Those of the file's people who may be someone that the device knew, since they have the same name
    /// or both have none: the file's person, then the device's. `known` lists the device's people before
    /// the import, and `people` are those after it.
    pub fn namesakes(&self, known: &[PersonId], people: &People) -> Vec<(PersonId, PersonId)> {
        let main_ids =
            |ids: &[PersonId]| FnvHashSet::from_iter(ids.iter().map(|&id| people.main_id(id)));
        let (in_file, known) = (main_ids(&self.people), main_ids(known));
        let mut pairs = Vec::new();
        for theirs in people.all().iter().filter(|person| person.has_namesake) {
            for ours in people.named(&theirs.name).map(Person::id) {
                // Two who were on both sides have met before, and were left apart.
                let have_met = known.contains(&theirs.id()) && in_file.contains(&ours);
                if in_file.contains(&theirs.id()) && known.contains(&ours) && !have_met {
                    pairs.push((theirs.id(), ours));
                }
            }
        }
        pairs
    }
}

impl Backup {
    /// What this backup brings to `journal`, once that journal's own claims have been recorded.
    pub fn import_into(&self, journal: &Journal) -> Import {
        let mut last_played = self.record::<LastPlayed>().unwrap_or_default();
        // A file of an earlier release has a first person of its own, who is not this device's.
        let first = id_from(self.journal.entries().next().map_or("", Entry::line));
        let owners = self.record::<DeviceOwners>();
        let owners = owners.unwrap_or(last_played.owners(PersonId(first)));
        if last_played.setup.player.id == PersonId::default() {
            last_played.setup.player.id = owners.first;
        }
        let mut setup = last_played.setup;
        let wheels = self.record().map(TrainingWheels::help);
        setup.help = setup.help.max(wheels.unwrap_or_default());
        let people = People::of(&self.journal, owners, &setup.seated());

        let known: FnvHashMap<_, _> = journal
            .games()
            .map(|game| (game.ending(), game.id))
            .collect();
        let (mut entries, mut moved) = (Vec::new(), FnvHashSet::<GameId>::default());
        for entry in self.journal.shared_entries() {
            match (
                &entry.fact,
                entry.game().map(|game| known.get(&game.ending())),
            ) {
                (Some(Fact::Game(game)), Some(Some(&id))) if id != game.id => {
                    moved.insert(game.id);
                }
                (Some(Fact::Game(game)), Some(None))
                    if journal
                        .game(game.id)
                        .is_some_and(|own| own.revision == game.revision) =>
                {
                    moved.insert(game.id);
                    let fork = Played {
                        id: game.ending(),
                        fork_of: Some(game.fork_of.unwrap_or(game.id)),
                        ..game.clone()
                    };
                    entries.push(Entry::new(Fact::Game(fork), entry.at, entry.order).into());
                }
                // The coach will go through that ending again, under the id that it has here.
                (Some(Fact::Examined(found)), _) if moved.contains(&found.game) => {}
                _ => entries.push(entry.clone()),
            }
        }
        let is_news = |entry: &Entry| match entry.game() {
            Some(game) => !known.contains_key(&game.ending()),
            None => journal.get(&entry.id).is_none_or(|own| own.at != entry.at),
        };
        // These claims are guesses, which their order of zero tells from a device's own.
        let claims = people.claims(is_news).into_iter();
        let claims = claims.map(|claim| Entry::new(claim, 0, 0));
        let upgrade = people.upgrade(&self.journal);
        entries.extend(
            claims
                .chain(setup.introductions())
                .chain(upgrade)
                .map(Arc::new),
        );
        // The journal that takes them has a version of its own.
        entries.retain(|entry| !matches!(entry.fact, Some(Fact::Version(_))));
        entries.sort_by_key(|entry| {
            (
                entry.game().is_some(),
                !matches!(entry.fact, Some(Fact::Claim(_))),
            )
        });
        Import {
            entries,
            setup,
            people: people
                .all()
                .iter()
                .flat_map(|person| person.ids.clone())
                .collect(),
        }
    }
}
