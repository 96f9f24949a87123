//! What a backup adds to a journal, so that no ending is dropped and no fact changes hands.

use fnv::{FnvHashMap, FnvHashSet};
use quatre_engine::Player;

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
            last_played.heirs(first),
            &last_played.setup.seated(),
        );

        let known: FnvHashMap<_, _> = journal
            .games()
            .map(|game| (ending_of(game), game.id))
            .collect();
        let (mut entries, mut moved) = (Vec::new(), FnvHashSet::<GameId>::default());
        for entry in theirs.entries() {
            match (
                &entry.fact,
                entry.game().map(|game| known.get(&ending_of(game))),
            ) {
                (Some(Fact::Game(game)), Some(Some(&id))) if id != game.id => {
                    _ = moved.insert(game.id)
                }
                (Some(Fact::Game(game)), Some(None)) if journal.game(game.id).is_some() => {
                    moved.insert(game.id);
                    entries.push(Entry::new(
                        Fact::Game(fork(game, entry, &people)),
                        entry.at,
                        entry.order,
                    ));
                }
                // The coach will go through that ending again, under the id that it has here.
                (Some(Fact::Examined(found)), _) if moved.contains(&found.game) => {}
                _ => entries.push(entry.clone()),
            }
        }
        let is_news = |entry: &Entry| match entry.game() {
            Some(game) => journal.game(game.id).is_none() && !moved.contains(&game.id),
            None => journal.get(&entry.id).is_none_or(|own| own.at != entry.at),
        };
        let claims = people.claims(is_news).into_iter();
        entries.extend(claims.map(|claim| Entry::new(claim, 0, 0)));
        entries
    }
}

/// What tells one ending of a game from another, whichever id it has on this device.
fn ending_of(game: &Played) -> u64 {
    let loser = game.forfeit.map_or("", |forfeit| forfeit.loser().name());
    id_from(&format!(
        "{} {} {loser}",
        game.fork_of.unwrap_or(game.id),
        game.moves
    ))
}

/// `game` under an id of its own, since its id stands for another ending here.
fn fork(game: &Played, entry: &Entry, people: &People) -> Played {
    // No claim covers the new id, so the copy names its player itself.
    let owner = || {
        people
            .all()
            .iter()
            .find(|person| person.entries().any(|own| own.id == entry.id))
    };
    let person = |side: Player| {
        let claimant = || {
            owner().filter(|_| {
                game.seats.own_side() == Some(side) && game.seats[side].name().is_none()
            })
        };
        game.people[side as usize].or_else(|| Some(claimant()?.id()))
    };
    Played {
        id: ending_of(game),
        fork_of: Some(game.fork_of.unwrap_or(game.id)),
        people: Player::BOTH.map(person),
        ..game.clone()
    }
}
