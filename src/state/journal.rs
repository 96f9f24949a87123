//! The journal, kept in step with its store and so with other tabs.

use futures::{StreamExt, channel::mpsc::unbounded};
use gloo_timers::future::TimeoutFuture;
use quatre_club::{
    journal::{Entry, Fact, Journal},
    people::PersonId,
};

use crate::{
    platform::{
        journal_store::{JournalStore, Saving},
        page,
        storage::StoredText,
    },
    prelude::*,
};

/// A batch is small enough that reading one does not hold up a frame on a slow phone.
const LINES_PER_BATCH: usize = 250;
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
            write_back,
        );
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

    fn save<'a>(self, entries: impl Iterator<Item = &'a Entry>) -> Saving {
        let lines: Vec<_> = entries.map(Entry::line).collect();
        let batches = lines.chunks(LINES_PER_BATCH).map(|batch| batch.join("\n"));
        self.store.read_value().save(batches.collect())
    }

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
        self.note_order();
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

/// Adds those of `entries` that the journal lacks, and starts saving them.
pub fn merge(entries: Vec<Entry>) -> Saving {
    let kept = kept();
    let added = kept.journal.write_untracked().merge(entries);
    if !added.is_empty() {
        kept.journal.notify();
        kept.note_order();
    }
    kept.save(added.iter().map(AsRef::as_ref))
}

fn remembered_order() -> u64 {
    NEXT_ORDER
        .get()
        .and_then(|order| order.parse().ok())
        .unwrap_or_default()
}

/// This tab may now hold the only copy of the journal.
fn write_back() {
    let kept = kept();
    kept.save(kept.journal.read_untracked().entries());
    kept.note_order();
    *kept.wipes.write() += 1;
}
