//! Gathers what is stored into a backup, and merges a backup into what is stored.

use quatre_club::{
    backup::Backup,
    game::{Event, Round},
    journal::{Entry, Fact},
    people::PersonId,
    records::{LastPlayed, Record, SavedRound},
};
use quatre_page::Settings;

use super::words::backup::Added;
use crate::{
    platform::storage::{self, StorageFault},
    prelude::*,
    state::{
        apprentice::ApprenticeRecord,
        journal,
        people::{self, everyone},
        rounds,
        session::session,
    },
};

/// Records whose the facts are that name nobody, before they meet another device's.
fn claim_own_facts() {
    untrack(|| everyone(|people| people.claims(|_| true)))
        .into_iter()
        .for_each(journal::record);
}

pub fn gather() -> Backup {
    claim_own_facts();
    let entries = journal::with(|journal| journal.entries().cloned().collect());
    let mut unfinished = rounds::all();
    unfinished.retain(|saved| saved.round.is_resumable() && !people::is_counted(&saved.round));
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
    claim_own_facts();
    let is_unused = journal::with(|journal| journal.entries().next().is_none())
        && session().round(Round::is_blank)
        && session()
            .setup
            .read()
            .seated()
            .iter()
            .all(|who| who.name.is_empty());
    let count_people = || {
        everyone(|people| {
            people
                .all()
                .iter()
                .filter(|person| !person.name.is_empty())
                .count()
        })
    };
    let people_before = count_people();
    let entries = journal::with(|journal| backup.entries_for(journal));
    let mut added = count_new(&entries);
    added.has_settings = take_settings(&backup);
    let saving = journal::merge(entries);
    // On a device that someone has used, an import never changes who is playing.
    if let Some(LastPlayed { mut setup, .. }) = backup.record().filter(|_| is_unused) {
        if setup.player.id == PersonId::default() {
            setup.player = session().setup.get().player;
        }
        session().send(Event::Configure(setup));
        session().send(Event::Run(false));
    }
    backup
        .unfinished
        .retain(|saved| !people::is_counted(&saved.round));
    added.unfinished = rounds::take_in(backup.unfinished);
    added.people = count_people().saturating_sub(people_before);
    let fault = saving.done().await.err();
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

fn count_new(entries: &[Entry]) -> Added {
    let mut added = Added::default();
    journal::with(|journal| {
        for entry in entries.iter().filter(|entry| !journal.contains(&entry.id)) {
            match entry.fact {
                Some(Fact::Game(_)) => added.games += 1,
                Some(Fact::Puzzle(_)) => added.puzzles += 1,
                Some(Fact::Reset(_) | Fact::ResetUndone(_)) => added.resets += 1,
                Some(Fact::Tally(_) | Fact::Record(_)) => added.has_old_scores = true,
                Some(
                    Fact::Daily(_)
                    | Fact::GaveUp { .. }
                    | Fact::Recovered(_)
                    | Fact::AnswerSeen(_)
                    | Fact::Lesson(_)
                    | Fact::Examined(_)
                    | Fact::Revision(_)
                    | Fact::Run(_)
                    | Fact::Missed(_),
                ) => added.has_progress = true,
                Some(
                    Fact::Label(_) | Fact::LabelUndone(_) | Fact::Claim(_) | Fact::Series { .. },
                ) => {}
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
