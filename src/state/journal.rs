//! The journal, kept in step with its store and so with other tabs.

use futures::{StreamExt, channel::mpsc::unbounded};
use gloo_timers::future::TimeoutFuture;
use quatre_club::journal::{Entry, Fact, Journal};

use crate::{
    platform::{
        journal_store::{JournalStore, Saving},
        page,
    },
    prelude::*,
};

/// A batch is small enough that reading one does not hold up a frame on a slow phone.
const LINES_PER_BATCH: usize = 250;
/// How long reading may go on before the page gets a turn.
const SLICE_MS: f64 = 12.0;

#[derive(Clone, Copy)]
struct Kept {
    journal: RwSignal<Journal>,
    is_loaded: RwSignal<bool>,
    store: StoredValue<JournalStore, LocalStorage>,
}

fn kept() -> Kept {
    lasting(|| {
        let (sender, mut deliveries) = unbounded();
        let store = JournalStore::open(move |batches| _ = sender.unbounded_send(batches));
        let kept = Kept {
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
    /// Reads stored `batches`, a slice at a time. Views hear of them only once all are read.
    async fn take_in(self, batches: Vec<String>) {
        let (mut entries, mut slice_end) = (Vec::new(), page::stopwatch() + SLICE_MS);
        for batch in batches {
            if page::stopwatch() > slice_end {
                TimeoutFuture::new(0).await;
                slice_end = page::stopwatch() + SLICE_MS;
            }
            entries.extend(batch.split('\n').filter_map(Entry::read));
        }
        self.journal
            .maybe_update(|journal| !journal.merge(entries).is_empty());
        self.is_loaded
            .maybe_update(|is_loaded| !std::mem::replace(is_loaded, true));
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

/// Records `fact`, unless the journal has it already.
pub fn record(fact: Fact) {
    let entry = kept().journal.read_untracked().entry_for(fact, page::now());
    merge(Vec::from_iter(entry));
}

/// Adds those of `entries` that the journal lacks, and starts saving them.
pub fn merge(entries: Vec<Entry>) -> Saving {
    let Kept { journal, store, .. } = kept();
    let added = journal.write_untracked().merge(entries);
    if !added.is_empty() {
        journal.notify();
    }
    let batches = added.chunks(LINES_PER_BATCH).map(|batch| {
        let lines: Vec<_> = batch.iter().map(|entry| entry.line()).collect();
        lines.join("\n")
    });
    store.read_value().save(batches.collect())
}
