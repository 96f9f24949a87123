//! Versioned records in the browser's local storage.
//!
//! Storage is the truth: [`update`] reads before it writes, and [`watch`] follows changes made by
//! the other bundle and by other tabs. A record that cannot be saved lives on in memory, and one
//! that cannot be read is never overwritten; either way [`trouble`] says so.

mod changes;
mod preferences;
pub mod results;
mod shelf;

use leptos::prelude::*;
use quatre_messages::decode::decode;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

pub(crate) use self::changes::Cached;
pub use self::{
    changes::track,
    preferences::{Preferences, Speed, preferences},
    shelf::{Kind, Trouble, scope, trouble},
};

/// Something that is stored, as the JSON `{"version": …, "data": …}`.
pub trait Record: Serialize + DeserializeOwned + Default {
    /// Where it is stored.
    const KIND: Kind;
    /// The format's version. Raising it takes a migration in [`load`] and a new frozen sample.
    const VERSION: u32 = 1;
}

/// The stored record, or its default.
pub fn load<T: Record>() -> T {
    let mut record = None;
    shelf::read(T::KIND, T::VERSION, &mut |data| {
        record = decode(data);
        record.is_some()
    });
    record.unwrap_or_default()
}

/// Changes the stored record.
pub fn update<T: Record>(change: impl FnOnce(&mut T)) {
    let mut record = load();
    change(&mut record);
    save(&record);
}

/// Replaces the stored record. Call [`load`] first, which protects one that cannot be read.
pub fn save<T: Record>(record: &T) {
    let data = record.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
    shelf::write(T::KIND, T::VERSION, &data.unwrap_or(JsValue::NULL));
}

/// The stored record, kept up to date.
pub fn watch<T: Record + PartialEq + Send + Sync + 'static>() -> Memo<T> {
    Memo::new(|_| {
        track(T::KIND);
        load()
    })
}
