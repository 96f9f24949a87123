//! The journal, kept in step with its store and so with other tabs.

use std::{sync::Arc, time::Duration};

use futures::{StreamExt, channel::mpsc::unbounded};
use gloo_timers::future::TimeoutFuture;
use quatre_club::{
    game::Round,
    journal::{Entry, Fact, Journal},
    people::PersonId,
};

use crate::{
    platform::{
        journal_store::{self, JournalStore, Saving},
        page,
        storage::{StorageFault, StoredText},
    },
    prelude::*,
    state::people,
};

/// A batch is small enough that reading one does not hold up a frame on a slow phone.
const LINES_PER_BATCH: usize = 250;
/// An import is saved so many lines at a time.
const LINES_PER_SAVE: usize = 10 * LINES_PER_BATCH;
/// After this long, the player is told that the journal is still being opened.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long reading may go on before the page gets a turn.
const SLICE_MS: f64 = 12.0;

/// A fact recorded before the journal has been read must still come after all that it holds.
const NEXT_ORDER: StoredText = StoredText::of_device("journal-order");

#[derive(Clone, Copy)]
struct Kept {
    /// How often the site's data has been cleared under this tab.
    wipes: RwSignal<u32>,
    journal: RwSignal<Journal>,
    is_loaded: RwSignal<bool>,
    store: StoredValue<JournalStore, LocalStorage>,
}

fn kept() -> Kept {
    lasting(|| {
        let (sender, mut deliveries) = unbounded();
        let store = JournalStore::open(
            move |batches| _ = sender.unbounded_send(batches),
            || batches(kept().journal.read_untracked().entries()),
            on_wipe,
        );
        set_timeout(|| journal_store::set_slow(!untrack(is_loaded)), PATIENCE);
        let kept = Kept {
            wipes: RwSignal::default(),
            journal: RwSignal::default(),
            is_loaded: RwSignal::new(false),
            store: StoredValue::new_local(store),
        };
        leptos::task::spawn_local(async move {
            while let Some(batches) = deliveries.next().await {
                kept.take_in(batches).await;
            }
        });
        kept
    })
}

impl Kept {
    fn note_order(self) {
        let next = self.journal.read_untracked().next_order();
        if next > remembered_order() {
            NEXT_ORDER.set(&next.to_string());
        }
    }

    fn save(self, entries: &[Arc<Entry>]) -> Saving {
        self.store
            .read_value()
            .save(batches(entries.iter().map(AsRef::as_ref)))
    }

    /// Brings the journal up to today's version, before a fact is added that version 1 would misread.
    /// It waits for as long as the stored facts may be missing.
    fn upgrade(self) {
        let journal = self.journal.read_untracked();
        if journal.joins_by_name() && !journal_store::has_fault() {
            let entries = untrack(|| people::upgrade(&journal));
            drop(journal);
            self.add(entries);
        }
    }

    fn add(self, entries: Vec<Entry>) {
        let added = (self.journal.write_untracked()).merge(entries.into_iter().map(Arc::new));
        if !added.is_empty() {
            self.journal.notify();
            self.note_order();
        }
        self.save(&added);
    }

    /// Reads stored `batches`, a slice at a time. Views hear of them only once all are read.
    async fn take_in(self, batches: Vec<String>) {
        let (mut entries, mut slice_end) = (Vec::new(), page::stopwatch() + SLICE_MS);
        for batch in batches {
            if page::stopwatch() > slice_end {
                TimeoutFuture::new(0).await;
                slice_end = page::stopwatch() + SLICE_MS;
            }
            entries.extend(batch.split('\n').filter_map(Entry::read).map(Arc::new));
        }
        let mut added = 0;
        self.journal.maybe_update(|journal| {
            added = journal.merge(entries.iter().cloned()).len();
            added > 0
        });
        self.note_order();
        if self.journal.read_untracked().entries().next().is_some() {
            self.upgrade();
        }
        if !self.is_loaded.get_untracked() {
            if added < entries.len() && self.has_repeats(&entries) {
                self.store.read_value().remove_repeats();
            }
            self.is_loaded.set(true);
            journal_store::set_slow(false);
        }
    }

    /// Whether a line of the journal came twice among the `stored` ones.
    fn has_repeats(self, stored: &[Arc<Entry>]) -> bool {
        let journal = self.journal.read_untracked();
        stored.iter().any(|entry| {
            let kept = journal.get(&entry.id);
            kept.is_some_and(|kept| !std::ptr::eq(kept, &**entry) && kept.line() == entry.line())
        })
    }
}

/// What `derive` makes of the journal. Until [`is_loaded`], the journal may lack its older facts.
pub fn with<T>(derive: impl FnOnce(&Journal) -> T) -> T {
    derive(&kept().journal.read())
}

/// Whether the stored facts have all been read.
pub fn is_loaded() -> bool {
    kept().is_loaded.get()
}

/// Makes the current effect run again when the site's data is cleared. Returns whether it has been.
pub fn was_wiped() -> bool {
    kept().wipes.get() > 0
}

/// Records `fact`, unless the journal has it already.
pub fn record(fact: Fact) {
    record_by(None, fact);
}

/// Records `fact` as the progress of the person `by`, if there is one.
pub fn record_by(by: Option<PersonId>, fact: Fact) {
    let (journal, now) = (kept().journal.read_untracked(), page::now());
    let entry = Entry::by(
        by,
        fact,
        now,
        now.max(journal.next_order()).max(remembered_order()),
    );
    let is_new = !journal.contains(&entry.id);
    drop(journal);
    merge(Vec::from_iter(is_new.then_some(entry)));
}

/// Replaces the ending that was counted for a live game by the one that its room has `agreed`, if they differ.
pub fn revise(agreed: &Round) {
    let entry = untrack(|| {
        with(|journal| {
            let revised = journal.game(agreed.id)?.revised_by(agreed)?;
            Some(Entry::new(
                Fact::Game(revised),
                page::now(),
                journal.next_order(),
            ))
        })
    });
    merge(Vec::from_iter(entry));
}

/// Adds those of `entries` that the journal lacks, and starts saving them.
pub fn merge(entries: Vec<Entry>) {
    let kept = kept();
    if kept.is_loaded.get_untracked() && !entries.is_empty() {
        kept.upgrade();
    }
    kept.add(entries);
}

/// Like [`merge`] for any number of entries: the page stays free, and `report` is told the share
/// that is done. Views hear of them only at the end.
///
/// # Errors
///
/// If they could not all be saved. They are in the journal all the same.
pub async fn import(entries: &[Arc<Entry>], report: impl Fn(f64)) -> Result<(), StorageFault> {
    let (kept, mut done, mut step) = (kept(), 0, LINES_PER_SAVE);
    kept.upgrade();
    loop {
        let next = entries.len().min(done + step);
        let added = (kept.journal.write_untracked()).merge(entries[done..next].iter().cloned());
        kept.note_order();
        let saved = kept.save(&added).done().await;
        if next == entries.len() {
            kept.journal.notify();
            return saved;
        }
        // Each save tries again with all that storage has refused.
        (done, step) = (next, if saved.is_ok() { step } else { entries.len() });
        report(done as f64 / entries.len() as f64);
    }
}

fn batches<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<String> {
    let lines: Vec<_> = entries.map(Entry::line).collect();
    lines
        .chunks(LINES_PER_BATCH)
        .map(|batch| batch.join("\n"))
        .collect()
}

fn remembered_order() -> u64 {
    NEXT_ORDER
        .get()
        .and_then(|order| order.parse().ok())
        .unwrap_or_default()
}

fn on_wipe() {
    let kept = kept();
    kept.note_order();
    *kept.wipes.write() += 1;
}
