//! Versioned records in the browser's local storage.
//!
//! [`update`] reads before it writes, and [`watch`] follows changes made by the other bundle and
//! by other tabs. A record that cannot be saved lives on in memory, and one that cannot be read is
//! never overwritten; either way [`faults`] says so.

mod fault;
mod shelf;

use leptos::prelude::*;
use quatre_club::{
    Settings,
    records::{self, Record},
};

pub(super) use self::shelf::Shelf;
pub use self::{
    fault::{StorageFault, faults},
    shelf::{Memento, scope, set_aside},
};
use super::bridge::{self, Cached, PageEvent};

/// The stored record, from the latest version that has one.
pub fn find<T: Record>() -> Option<T> {
    let mut versions = (1..=T::VERSION).rev();
    versions.find_map(|version| read(Shelf::Lasting, &records::key_of(T::NAME, version)))
}

/// The record that a tab of version 1 kept for itself.
pub fn find_in_tab<T: Record>() -> Option<T> {
    read(Shelf::Tab, T::NAME)
}

/// The stored record, or its default.
pub fn load<T: Record + Default>() -> T {
    find().unwrap_or_default()
}

/// Changes the stored record.
pub fn update<T: Record + Default>(change: impl FnOnce(&mut T)) {
    let mut record = load();
    change(&mut record);
    write(&records::key_of(T::NAME, T::VERSION), &record);
}

/// The record `id`, of a kind that is stored once for each of several things.
pub fn find_one<T: Record>(id: &str) -> Option<T> {
    read(Shelf::Lasting, &format!("{}:{id}", T::NAME))
}

/// Stores the record that [`find_one`] gives for `id`.
pub fn save_one<T: Record>(id: &str, record: &T) {
    write(&format!("{}:{id}", T::NAME), record);
}

/// Makes the current view or effect run again when the record changes.
pub fn track<T: Record>() {
    bridge::track(&PageEvent::Record(T::NAME.to_owned()));
}

/// The stored record, kept up to date.
pub fn watch<T: Record + Default + PartialEq + Send + Sync + 'static>() -> Memo<T> {
    Memo::new(|_| {
        track::<T>();
        load()
    })
}

/// The player's settings. A view or effect that asks follows them.
pub fn settings() -> Settings {
    thread_local! {
        static SETTINGS: Cached<Settings> = const { Cached::empty() };
    }
    SETTINGS.with(|cached| cached.get(&PageEvent::Record(Settings::NAME.to_owned()), load))
}

pub(super) fn read<T: Record>(shelf: Shelf, key: &str) -> Option<T> {
    let text = shelf.read(key)?;
    let decoded = records::decode(&text);
    decoded.map_err(|why| shelf.protect(key, &text, why)).ok()
}

pub(super) fn write<T: Record>(key: &str, record: &T) {
    shelf::write(key, Some(&records::encode(record)));
    bridge::emit(&PageEvent::Record(T::NAME.to_owned()));
}

pub(super) fn remove<T: Record>(key: &str) {
    shelf::write(key, None);
    bridge::emit(&PageEvent::Record(T::NAME.to_owned()));
}
