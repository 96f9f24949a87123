//! This bundle's copy of the journal. `site/journal-store.js` keeps its lines in IndexedDB, and
//! hands them over in batches, whichever bundle or tab wrote them.

use std::cell::{Cell, RefCell};

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use quatre_club::journal::{Entry, Fact, Journal};
use wasm_bindgen::prelude::*;

use super::{
    bridge::{self, PageEvent},
    page,
    storage::StorageFault,
};

/// Few enough that reading one batch does not hold up a frame on a slow phone.
const LINES_PER_BATCH: usize = 250;
/// How long reading may go on before the page gets a turn.
const SLICE_MS: f64 = 12.0;

#[wasm_bindgen(js_namespace = ["quatre", "journal"])]
extern "C" {
    #[wasm_bindgen(js_name = batch)]
    fn stored_batch(index: u32) -> Option<String>;

    #[wasm_bindgen(js_name = isLoaded)]
    fn is_store_loaded() -> bool;

    #[wasm_bindgen(js_name = add)]
    fn store(batches: Vec<String>) -> js_sys::Promise;
}

#[derive(Default)]
struct Replica {
    journal: RefCell<Journal>,
    batches_read: Cell<u32>,
    is_reading: Cell<bool>,
    is_loaded: Cell<bool>,
    changed: ArcTrigger,
}

thread_local! {
    static REPLICA: &'static Replica = {
        let replica: &'static Replica = Box::leak(Box::default());
        bridge::listen(move |event| {
            if *event == PageEvent::Journal {
                replica.catch_up();
            }
        });
        replica.catch_up();
        replica
    };
}

fn replica() -> &'static Replica {
    REPLICA.with(|replica| *replica)
}

impl Replica {
    /// Reads the batches that it has not seen. Views hear of them only once all are read.
    fn catch_up(&'static self) {
        if self.is_reading.replace(true) {
            return;
        }
        wasm_bindgen_futures::spawn_local(async move {
            let mut changed = false;
            while let Some(entries) = self.read_slice() {
                changed |= !self.journal.borrow_mut().merge(entries).is_empty();
                if stored_batch(self.batches_read.get()).is_some() {
                    TimeoutFuture::new(0).await;
                }
            }
            self.is_reading.set(false);
            changed |= self.is_loaded.replace(is_store_loaded()) != self.is_loaded.get();
            if changed {
                self.changed.notify();
            }
        });
    }

    fn read_slice(&self) -> Option<Vec<Entry>> {
        let (end, mut entries) = (page::stopwatch() + SLICE_MS, None);
        while let Some(batch) = stored_batch(self.batches_read.get()) {
            self.batches_read.set(self.batches_read.get() + 1);
            let entries: &mut Vec<_> = entries.get_or_insert_default();
            entries.extend(batch.split('\n').filter_map(Entry::read));
            if page::stopwatch() > end {
                break;
            }
        }
        entries
    }
}

/// What `derive` makes of the journal. A view or effect that asks follows it. Until
/// [`is_loaded`], the journal may lack its older facts.
pub fn with<T>(derive: impl FnOnce(&Journal) -> T) -> T {
    replica().changed.track();
    derive(&replica().journal.borrow())
}

/// Whether the stored facts have all been read. A view or effect that asks follows the answer.
pub fn is_loaded() -> bool {
    with(|_| replica().is_loaded.get())
}

/// Records `fact`, unless the journal has it already.
pub fn record(fact: Fact) {
    let entry = replica().journal.borrow().entry_for(fact, page::now());
    merge(Vec::from_iter(entry));
}

/// Facts on their way to the disk.
pub struct Saving(js_sys::Promise);

impl Saving {
    /// Waits until the whole journal is on disk.
    ///
    /// # Errors
    ///
    /// If it is not. The facts then last as long as the page, which tries again at each new one.
    pub async fn done(self) -> Result<(), StorageFault> {
        let answer = wasm_bindgen_futures::JsFuture::from(self.0).await;
        StorageFault::read(&answer.unwrap_or_default()).map_or(Ok(()), Err)
    }
}

/// Adds those of `entries` that the journal lacks, and starts saving them.
pub fn merge(entries: Vec<Entry>) -> Saving {
    let added = replica().journal.borrow_mut().merge(entries);
    let batches = added.chunks(LINES_PER_BATCH).map(|batch| {
        let lines: Vec<_> = batch.iter().map(|entry| entry.line()).collect();
        lines.join("\n")
    });
    let saving = Saving(store(batches.collect()));
    if !added.is_empty() {
        replica().changed.notify();
    }
    saving
}
