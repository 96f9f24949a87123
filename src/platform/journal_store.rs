//! The journal's lines in IndexedDB, in batches.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::storage::{self, StorageCopy, StorageFault};

const NAME: &str = "journal";

#[wasm_bindgen(raw_module = "./site/journal-store.js")]
extern "C" {
    pub type JournalStore;

    #[wasm_bindgen(js_name = openJournal)]
    fn open_journal(
        name: &str,
        report: JsValue,
        everything: JsValue,
        report_wipe: JsValue,
    ) -> JournalStore;

    #[wasm_bindgen(method)]
    fn add(this: &JournalStore, batches: Vec<String>) -> js_sys::Promise;

    /// Starts clearing away every copy of a line but the first.
    #[wasm_bindgen(method, js_name = removeRepeats)]
    pub fn remove_repeats(this: &JournalStore);

    #[wasm_bindgen(catch, js_name = readJournal)]
    async fn read_journal(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = hasDatabase)]
    async fn has_database(name: &str) -> JsValue;
}

/// Whether the IndexedDB database `name` exists, or may exist.
pub async fn may_exist(name: &str) -> bool {
    has_database(name).await.is_truthy()
}

/// The batches of another copy of the site, unless they cannot be read.
pub async fn batches_of(copy: &StorageCopy) -> Option<impl Iterator<Item = String>> {
    let stored: js_sys::Array = read_journal(&[&copy.0, NAME].concat())
        .await
        .ok()?
        .unchecked_into();
    let outbox = copy
        .texts("journal-outbox:")
        .into_iter()
        .map(|(_, text)| text);
    Some(
        stored
            .into_iter()
            .filter_map(|batch| batch.as_string())
            .chain(outbox),
    )
}

/// Says whether the journal is taking long to open.
pub fn set_slow(is_slow: bool) {
    storage::set_fault("journal:opening", is_slow.then_some(StorageFault::Slow));
}

/// Whether the last look at the database failed.
pub fn has_fault() -> bool {
    storage::fault_of(NAME).is_some_and(|fault| fault != StorageFault::Full)
}

impl JournalStore {
    /// Opens the store. `take` is given all its batches, and later those that other tabs add.
    /// If the database is deleted, `on_wipe` is called and it is refilled from `everything`.
    pub fn open(
        take: impl Fn(Vec<String>) + 'static,
        everything: fn() -> Vec<String>,
        on_wipe: fn(),
    ) -> Self {
        let report = Closure::<dyn Fn(Vec<String>, JsValue)>::new(move |batches, fault| {
            storage::set_fault(NAME, StorageFault::read(&fault));
            take(batches);
        });
        open_journal(
            &(storage::scope() + NAME),
            report.into_js_value(),
            Closure::<dyn Fn() -> Vec<String>>::new(everything).into_js_value(),
            Closure::<dyn Fn()>::new(on_wipe).into_js_value(),
        )
    }

    /// Starts saving `batches`.
    pub fn save(&self, batches: Vec<String>) -> Saving {
        Saving(self.add(batches))
    }
}

/// Batches on their way to the disk.
pub struct Saving(js_sys::Promise);

impl Saving {
    /// Waits until the whole journal is on disk. If it cannot be, its facts last as long as the
    /// page, which tries again at each new one.
    pub async fn done(self) -> Result<(), StorageFault> {
        let answer = JsFuture::from(self.0).await;
        StorageFault::read(&answer.unwrap_or_default()).map_or(Ok(()), Err)
    }
}
