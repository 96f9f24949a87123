//! What a backup adds to a journal, so that no ending is dropped and no fact changes hands.

use fnv::{FnvHashMap, FnvHashSet};

use super::Backup;
use crate::{
    GameId, id_from,
    journal::{Entry, Fact, Journal, Played},
    people::{People, PersonId},
    records::LastPlayed,
};

impl Backup {
    /// The entries to merge into `journal`, once that journal's own claims have been recorded.
    pub fn entries_for(&self, journal: &Journal) -> Vec<Entry> {
        let mut theirs = Journal::default();
        theirs.merge(self.entries.iter().cloned());
        // A file of an earlier release has a first person of its own, who is not this device's.
        let first = PersonId(id_from(theirs.entries().next().map_or("", Entry::line)));
        let last_played = self.record::<LastPlayed>().unwrap_or_default();
        let people = People::of(
            &theirs,
            last_played.owners(first),
            &last_played.setup.seated(),
        );

        let known: FnvHashMap<_, _> = journal
            .games()
            .map(|game| (game.ending(), game.id))
            .collect();
        let (mut entries, mut moved) = (Vec::new(), FnvHashSet::<GameId>::default());
        for entry in theirs.entries() {
            match (
                &entry.fact,
                entry.game().map(|game| known.get(&game.ending())),
            ) {
                (Some(Fact::Game(game)), Some(Some(&id))) if id != game.id => {
                    moved.insert(game.id);
                }
                (Some(Fact::Game(game)), Some(None)) if journal.game(game.id).is_some() => {
                    moved.insert(game.id);
                    let fork = Played {
                        id: game.ending(),
                        fork_of: Some(game.fork_of.unwrap_or(game.id)),
                        ..game.clone()
                    };
                    entries.push(Entry::new(Fact::Game(fork), entry.at, entry.order));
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
        entries.extend(claims.map(|claim| Entry::new(claim, 0, 0)));
        entries.extend(last_played.setup.introductions());
        entries
    }
}
