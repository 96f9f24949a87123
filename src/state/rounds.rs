//! The games that are on a board or were left unfinished, each under a key of its own.

use quatre_club::{GameId, game::Round, records::SavedRound};

use crate::{
    platform::{
        page,
        storage::{self, StorageArea},
    },
    state::journal,
};

/// What the keys start with: those of classic games, then the others. An older release would take
/// one of the others for a damaged record, and never looks under their keys.
const PREFIXES: [&str; 2] = ["round:", "other-round:"];

fn key(round: &Round) -> String {
    format!(
        "{}{}",
        PREFIXES[usize::from(!round.rules().is_classic())],
        round.id
    )
}

/// The game `id`, if it is stored and this release can play it.
pub fn find(id: GameId) -> Option<Round> {
    let read = |prefix| storage::read::<SavedRound>(StorageArea::Local, &format!("{prefix}{id}"));
    Some(PREFIXES.into_iter().find_map(read)?.round).filter(|round| round.seats.are_known())
}

/// Every stored game, from the one that changed last.
pub fn all() -> Vec<SavedRound> {
    let mut rounds: Vec<SavedRound> = Vec::new();
    for prefix in PREFIXES {
        for stored in StorageArea::Local.keys(prefix) {
            let is_a_game = stored[prefix.len()..].parse::<GameId>().is_ok();
            if let Some(saved) = is_a_game
                .then(|| storage::read::<SavedRound>(StorageArea::Local, &stored))
                .flatten()
            {
                rounds.insert(rounds.partition_point(|other| other.at > saved.at), saved);
            }
        }
    }
    rounds
}

/// Stores `round` as it is now.
pub fn save(round: Round) {
    let at = page::now();
    storage::write(&key(&round), &SavedRound { at, round });
}

/// Stores those of `rounds`, from a backup or an older release, that say something new. Returns how many.
pub fn take_in(rounds: Vec<SavedRound>) -> usize {
    let known = all();
    let new = rounds
        .into_iter()
        .filter_map(|saved| journal::with(|journal| saved.to_keep_beside(&known, journal)));
    new.inspect(|saved| storage::write(&key(&saved.round), saved))
        .count()
}

/// Forgets the game `id`.
pub fn remove(id: GameId) {
    for prefix in PREFIXES {
        storage::remove::<SavedRound>(&format!("{prefix}{id}"));
    }
}
