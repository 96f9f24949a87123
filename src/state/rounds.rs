//! The games that are on a board or were left unfinished, each under a key of its own.

use quatre_club::{
    GameId,
    game::Round,
    records::{Record, SavedRound},
};

use crate::platform::{
    page,
    storage::{self, Shelf},
};

fn key(id: GameId) -> String {
    format!("{}:{id}", SavedRound::NAME)
}

/// The game `id`, if it is stored and this release can play it.
pub fn find(id: GameId) -> Option<Round> {
    let saved: SavedRound = storage::read(Shelf::Lasting, &key(id))?;
    Some(saved.round).filter(|round| round.seats.are_known())
}

/// Every stored game, from the one that changed last.
pub fn all() -> Vec<SavedRound> {
    let prefix = format!("{}:", SavedRound::NAME);
    let mut rounds: Vec<SavedRound> = Vec::new();
    for stored in Shelf::Lasting.keys(&prefix) {
        let id = stored[prefix.len()..].parse().ok();
        if let Some(saved) = id.and_then(|id| storage::read::<SavedRound>(Shelf::Lasting, &key(id)))
        {
            rounds.insert(rounds.partition_point(|other| other.at > saved.at), saved);
        }
    }
    rounds
}

/// Stores `round` as it is now.
pub fn save(round: Round) {
    let at = page::now();
    storage::write(&key(round.id), &SavedRound { at, round });
}

/// Stores those of `rounds`, from a backup or an older release, that say something new. Returns how many.
pub fn take_in(rounds: Vec<SavedRound>) -> usize {
    let known = all();
    let new = rounds
        .into_iter()
        .filter_map(|saved| saved.to_keep_beside(&known));
    new.inspect(|saved| storage::write(&key(saved.round.id), saved))
        .count()
}

/// Forgets the game `id`.
pub fn remove(id: GameId) {
    storage::remove::<SavedRound>(&key(id));
}
