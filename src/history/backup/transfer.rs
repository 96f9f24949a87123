//! Gathers what is stored into a backup, and merges a backup into what is stored.

use std::sync::Arc;

use gloo_timers::future::TimeoutFuture;
use quatre_club::{
    backup::Backup,
    game::{Event, Round},
    journal::{Entry, Fact},
    people::{Person, PersonId},
    records::{EveryonesChoices, LastPlayed, Record, SavedRound},
};
use quatre_page::Settings;

use crate::{
    platform::storage::{self, StorageFault},
    prelude::*,
    state::{
        apprentice::ApprenticeRecord,
        journal,
        people::{self, everyone},
        rounds, seating,
        session::{self, session},
    },
};

/// What an import added.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Added {
    pub games: usize,
    pub unfinished: usize,
    /// The people who were not known here.
    pub people: usize,
    pub puzzles: usize,
    /// Resets of the scores or the records, and the undoing of such resets.
    pub resets: usize,
    /// Whether it had scores or records that no listed game accounts for.
    pub has_old_scores: bool,
    /// Whether it had lessons, past mistakes or days of the streak.
    pub has_progress: bool,
    /// Facts that only a later release understands.
    pub unknown: usize,
    pub has_settings: bool,
}

/// Records whose the facts are that name nobody, before they meet another device's.
fn claim_own_facts() {
    untrack(|| everyone(|people| people.claims(|_| true)))
        .into_iter()
        .for_each(journal::record);
}

pub fn gather() -> Backup {
    claim_own_facts();

    let mut unfinished = rounds::all();
    unfinished.retain(|saved| saved.round.is_resumable() && !people::is_counted(&saved.round));
    let mut backup = Backup::new(journal::with(Clone::clone), unfinished);
    backup.insert(&storage::load::<Settings>());
    backup.insert(&LastPlayed {
        setup: session().setup.get(),
        ..storage::load()
    });
    backup.insert(&storage::load::<EveryonesChoices>());
    // The games that wait for the Apprentice belong with its memory.
    backup.insert(&ApprenticeRecord {
        waiting: Vec::new(),
        ..storage::load()
    });
    backup
}

/// Whether nobody has played here, or given a name.
fn is_unused() -> bool {
    let is_trace =
        |entry: &Entry| !matches!(entry.fact, Some(Fact::Series { .. } | Fact::Version(_)));
    let seated = session().setup.read().seated();
    !journal::with(|journal| journal.entries().any(is_trace))
        && people::unfinished_of(None).is_empty()
        && session().round(Round::is_blank)
        && seated.iter().all(|who| who.name.is_empty())
}

/// Adds `backup` to what is stored. It counts in `added` what was new, and lists in `namesakes` the
/// people who may be one. `report` is told the share that is done.
///
/// # Errors
///
/// If some of it could not be saved.
pub async fn merge(
    mut backup: Backup,
    added: &mut Added,
    namesakes: &mut Vec<(PersonId, PersonId)>,
    report: impl Fn(f64),
) -> Result<(), StorageFault> {
    claim_own_facts();
    let (is_unused, unfinished) = (is_unused(), people::unfinished_of(None));
    let known = everyone(|people| Vec::from_iter(people.all().iter().map(Person::id)));
    let count_people = || {
        everyone(|people| {
            people
                .all()
                .iter()
                .filter(|person| !person.name.is_empty() || person.entries().next().is_some())
                .count()
        })
    };
    let (people_before, mode) = (count_people(), session().setup.read().mode);
    let import = journal::with(|journal| backup.import_into(journal));
    backup.journal = Default::default();
    // With a long history each of these steps is slow enough to be felt, so the page gets a turn between them.
    TimeoutFuture::new(0).await;
    count_new(&import.entries, added);
    added.has_settings |= is_unused && take_settings(&backup);
    if let Some(theirs) = backup.record() {
        storage::update(|everyones: &mut EveryonesChoices| everyones.add(theirs));
    }
    let saved = journal::import(&import.entries, report).await;
    let on_board = backup.record().map(|last: LastPlayed| last.current);
    added.unfinished += rounds::take_in(backup.unfinished);
    session::follow_import(session(), unfinished);
    // On a device that someone has used, an import never changes who is playing.
    let is_idle = session().round(Round::is_blank) && !session().is_in_room();
    if is_unused && is_idle && session().setup.read().mode == mode {
        seating::configure(import.setup.clone());
        if let Some(round) = on_board
            .and_then(rounds::find)
            .filter(|round| round.room().is_none())
        {
            session::resume(session(), round.id);
        }
        session().send(Event::Run(false));
    } else if is_unused && session().round(|round| round.seats.against().is_none()) {
        session().send(Event::Adopt(seating::setup_for(import.setup.player.id)));
    }
    added.people += count_people().saturating_sub(people_before);
    namesakes.extend(everyone(|people| import.namesakes(&known, people)));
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
    saved.and(
        refusals
            .into_iter()
            .find(has_lost_rounds)
            .map_or(Ok(()), Err),
    )
}

fn count_new(entries: &[Arc<Entry>], added: &mut Added) {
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
                    | Fact::Stop(_)
                    | Fact::Missed(_)
                    | Fact::Dropped(_)
                    | Fact::Placed(_)
                    | Fact::PuzzleRun(_)
                    | Fact::LaterWin(..),
                ) => added.has_progress = true,
                Some(
                    Fact::Label(_)
                    | Fact::LabelUndone(_)
                    | Fact::Merge(_)
                    | Fact::MergeUndone(_)
                    | Fact::Gift(_)
                    | Fact::Friend { .. }
                    | Fact::Claim(_)
                    | Fact::Series { .. }
                    | Fact::Version(_),
                ) => {}
                None => added.unknown += 1,
            }
        }
    });
}

/// Takes the backup's settings but for the language, unless someone has chosen some here.
/// Returns whether it did.
fn take_settings(backup: &Backup) -> bool {
    let (own, mut apprentice) = (
        storage::load::<Settings>(),
        storage::load::<ApprenticeRecord>(),
    );
    if let Some(imported) = backup.record::<ApprenticeRecord>()
        && apprentice.approach == Default::default()
    {
        apprentice.approach = imported.approach;
        storage::save(&apprentice);
    }
    let with_own_language = |settings| Settings {
        language: own.language,
        ..settings
    };
    let is_untouched = own == with_own_language(Settings::default());
    let imported = backup
        .record()
        .filter(|_| is_untouched)
        .map(with_own_language);
    imported.inspect(storage::save).is_some()
}
