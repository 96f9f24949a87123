//! Versioned records in the browser's local storage.
//!
//! [`update`] reads before it writes, and [`watch`] follows changes made here and
//! by other tabs. A record that cannot be saved lives on in memory, and one that cannot be read is
//! never overwritten; either way [`faults`] says so.

mod area;
mod changes;
mod copies;
mod fault;
pub mod persistence;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

use quatre_club::records::{self, Record};

use crate::prelude::*;

pub(super) use self::fault::{fault_of, set_fault};
pub use self::{
    area::{StorageArea, StoredText, scope, set_aside},
    changes::track_other_tabs,
    copies::{StorageCopy, other_copies},
    fault::{StorageFault, faults},
};

/// The stored record, from the latest version that has one.
pub fn find<T: Record>() -> Option<T> {
    let mut versions = (1..=T::VERSION).rev();
    versions.find_map(|version| read(StorageArea::Local, &records::key_of(T::NAME, version)))
}

/// The record that a tab of version 1 kept for itself.
pub fn find_in_tab<T: Record>() -> Option<T> {
    read(StorageArea::Session, T::NAME)
}

/// The stored record, or its default.
pub fn load<T: Record + Default>() -> T {
    find().unwrap_or_default()
}

/// Changes the stored record.
pub fn update<T: Record + Default>(change: impl FnOnce(&mut T)) {
    let mut record = load();
    change(&mut record);
    save(&record);
}

/// Stores `record` in place of the one before.
pub fn save<T: Record>(record: &T) {
    write(&records::key_of(T::NAME, T::VERSION), record);
}

/// The record `id`, of a kind that is stored once for each of several things.
pub fn find_one<T: Record>(id: &str) -> Option<T> {
    read(StorageArea::Local, &format!("{}:{id}", T::NAME))
}

/// Stores the record that [`find_one`] gives for `id`.
pub fn save_one<T: Record>(id: &str, record: &T) {
    write(&format!("{}:{id}", T::NAME), record);
}

/// Makes the current view or effect run again when the record changes.
pub fn track<T: Record>() {
    changes::track(T::NAME);
}

/// The stored record, kept up to date.
pub fn watch<T: Record + Default + PartialEq + Send + Sync + 'static>() -> Memo<T> {
    memo(|| {
        track::<T>();
        load()
    })
}

/// The record under `key`. One that cannot be read is kept from being overwritten.
pub fn read<T: Record>(area: StorageArea, key: &str) -> Option<T> {
    let text = area.read(key)?;
    let decoded = records::decode(&text);
    decoded.map_err(|why| area.protect(key, &text, why)).ok()
}

pub fn write<T: Record>(key: &str, record: &T) {
    area::write(key, Some(&records::encode(record)));
    changes::notify(T::NAME);
}

pub fn remove<T: Record>(key: &str) {
    area::write(key, None);
    changes::notify(T::NAME);
}
