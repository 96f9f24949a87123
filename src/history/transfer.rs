//! Gathers what is stored into a backup, and merges a backup into what is stored.

use std::collections::HashSet;

use quatre_club::{
    Settings,
    backup::Backup,
    journal::Fact,
    records::{LastPlayed, Record, SavedRound},
};

use super::words::backup::Added;
use crate::{
    apprentice::record::ApprenticeRecord,
    platform::storage::{self, StorageFault},
    play::session,
    state::{journal, rounds},
};

pub fn gather() -> Backup {
    let entries = journal::with(|journal| journal.entries().cloned().collect());
    let mut unfinished = rounds::all();
    unfinished.retain(|saved| saved.round.is_resumable());
    let mut backup = Backup::new(entries, unfinished);
    backup.insert(&storage::load::<Settings>());
    backup.insert(&storage::load::<LastPlayed>());
    // The games that wait for the Apprentice belong with its memory.
    backup.insert(&ApprenticeRecord {
        waiting: Vec::new(),
        ..storage::load()
    });
    backup
}

/// Returns what was new, and the fault that kept some of it from being saved, if one did.
pub async fn merge(mut backup: Backup) -> (Added, Option<StorageFault>) {
    let mut added = count_new(&backup);
    added.has_settings = take_settings(&backup);
    let is_over =
        |saved: &SavedRound| journal::with(|journal| journal.game(saved.round.id).is_some());
    backup.unfinished.retain(|saved| !is_over(saved));
    added.unfinished = rounds::take_in(backup.unfinished);
    let fault = journal::merge(backup.entries).done().await.err();
    let has_lost_rounds = |&fault: &StorageFault| {
        added.unfinished > 0
            && storage::faults(fault)
                .iter()
                .any(|name| name == SavedRound::NAME)
    };
    let refusals = [StorageFault::Full, StorageFault::Blocked];
    added.has_settings &= refusals
        .iter()
        .all(|&fault| storage::faults(fault).is_empty());
    (added, fault.or(refusals.into_iter().find(has_lost_rounds)))
}

fn count_new(backup: &Backup) -> Added {
    let (mut added, mut seen) = (Added::default(), HashSet::new());
    journal::with(|journal| {
        let entries = backup.entries.iter();
        for entry in entries.filter(|entry| !journal.contains(&entry.id) && seen.insert(&entry.id))
        {
            match entry.fact {
                Some(Fact::Game(_)) => added.games += 1,
                Some(Fact::Puzzle(_)) => added.puzzles += 1,
                Some(Fact::Reset(_) | Fact::ResetUndone(_)) => added.resets += 1,
                Some(Fact::Tally(_) | Fact::Record(_)) => added.has_old_scores = true,
                Some(
                    Fact::Daily(_)
                    | Fact::AnswerSeen(_)
                    | Fact::Lesson(_)
                    | Fact::Examined(_)
                    | Fact::Revision(_),
                ) => added.has_progress = true,
                None => added.unknown += 1,
            }
        }
    });
    added
}

/// Takes the backup's settings, but for the language. Returns whether it had any.
fn take_settings(backup: &Backup) -> bool {
    if let Some(imported) = backup.record::<ApprenticeRecord>() {
        storage::update(|record: &mut ApprenticeRecord| {
            let waiting = std::mem::take(&mut record.waiting);
            *record = ApprenticeRecord {
                waiting,
                ..imported
            };
        });
    }
    if let Some(imported) = backup.record::<LastPlayed>() {
        session::take_imported_setup(imported.setup);
    }
    let imported = backup.record::<Settings>();
    imported.inspect(|&imported| {
        storage::update(|settings: &mut Settings| {
            let language = settings.language;
            *settings = Settings {
                language,
                ..imported
            };
        });
    });
    imported.is_some()
}
