//! Reads what another copy of the game on this host has stored, as if it were a backup.

use gloo_timers::future::TimeoutFuture;
use quatre_club::{
    backup::Backup,
    journal::{Entry, Journal},
    people::DeviceOwners,
    records::{self, EveryonesChoices, LastPlayed, SavedRound, version_1},
};
use quatre_page::Settings;

use crate::{
    platform::{
        journal_store, page,
        storage::{self, StorageCopy},
    },
    state::apprentice::ApprenticeRecord,
};

/// How long reading may go on before the page gets a turn.
const SLICE_MS: f64 = 50.0;

/// The other copies, from the one that was played last.
pub fn latest_first() -> Vec<StorageCopy> {
    let mut copies = storage::other_copies();
    let last_fact = |copy: &StorageCopy| copy.text("journal-order")?.parse::<u64>().ok();
    copies.sort_by_key(|copy| std::cmp::Reverse(last_fact(copy)));
    copies
}

/// All that `copy` holds but the Apprentice's memory, unless its journal cannot be read.
pub async fn read(copy: &StorageCopy) -> Option<Backup> {
    let (mut entries, mut slice_end) = (Vec::new(), 0.0);
    for batch in journal_store::batches_of(copy).await? {
        if page::stopwatch() > slice_end {
            TimeoutFuture::new(0).await;
            slice_end = page::stopwatch() + SLICE_MS;
        }
        entries.extend(batch.split('\n').filter_map(Entry::read));
    }
    entries.extend(
        copy.find()
            .map(version_1::Results::entries)
            .into_iter()
            .flatten(),
    );
    entries.extend(
        copy.find()
            .map(version_1::Puzzles::entries)
            .into_iter()
            .flatten(),
    );
    let mut journal = Journal::default();
    journal.merge(entries);

    let mut backup = Backup::new(journal, unfinished(copy));

    copy.find::<Settings>()
        .inspect(|record| backup.insert(record));
    copy.find::<LastPlayed>()
        .inspect(|record| backup.insert(record));
    copy.find::<DeviceOwners>()
        .inspect(|record| backup.insert(record));
    copy.find::<EveryonesChoices>()
        .inspect(|record| backup.insert(record));
    copy.find::<ApprenticeRecord>()
        .inspect(|record| backup.insert(record));
    Some(backup)
}

fn unfinished(copy: &StorageCopy) -> Vec<SavedRound> {
    let stored = ["round:", "other-round:"]
        .map(|prefix| copy.texts(prefix))
        .concat();
    let mut rounds: Vec<SavedRound> = (stored.iter())
        .filter_map(|(_, text)| records::decode(text).ok())
        .collect();
    // A later release has taken in the games of version 1, and may have finished or forgotten them.
    if copy.text("version-1-games").is_none() {
        let old = copy
            .find()
            .map(version_1::Rounds::into_rounds)
            .unwrap_or_default();
        rounds.extend(old.into_iter().map(|round| SavedRound {
            at: page::now(),
            round,
        }));
    }
    rounds.retain(|saved| saved.round.is_resumable());
    rounds
}
