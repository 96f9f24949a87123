//! The journal's lines in IndexedDB, in batches that are only ever added.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::storage::{self, StorageFault};

const NAME: &str = "journal";

#[wasm_bindgen(raw_module = "./site/journal-store.js")]
extern "C" {
    pub type JournalStore;

    #[wasm_bindgen(js_name = openJournal)]
    fn open_journal(name: &str, report: JsValue, report_wipe: JsValue) -> JournalStore;

    #[wasm_bindgen(method)]
    fn add(this: &JournalStore, batches: Vec<String>) -> js_sys::Promise;
}

impl JournalStore {
    /// Opens the store. `take` is given all its batches, and later those that other tabs add.
    /// `on_wipe` is called if the database is deleted.
    pub fn open(take: impl Fn(Vec<String>) + 'static, on_wipe: fn()) -> Self {
        let report = Closure::<dyn Fn(Vec<String>, JsValue)>::new(move |batches, fault| {
            storage::set_fault(NAME, StorageFault::read(&fault));
            take(batches);
        });
        open_journal(
            &(storage::scope() + NAME),
            report.into_js_value(),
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
