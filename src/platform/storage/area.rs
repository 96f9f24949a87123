//! Reading and writing records as text, and what to do when that fails. Keys here lack the [`scope`].

use std::cell::RefCell;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use quatre_club::records::Unreadable;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

use super::fault::{StorageFault, fault_of, set_fault};
use crate::{
    platform::{address_bar, random},
    prelude::*,
};

/// Stands in the key of a text that was set aside.
const SET_ASIDE: &str = ":unreadable:";

thread_local! {
    /// The key and the text of each record that could not be saved.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// Starts the name of everything stored, so that two copies of the site on one host stay apart.
pub fn scope() -> String {
    format!("quatre:{}:", address_bar::folder())
}

/// One of the browser's two stores of text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StorageArea {
    /// Local storage, which every tab shares.
    Local,
    /// Session storage, which goes with its tab.
    Session,
}

impl StorageArea {
    /// gloo-storage throws when storage is blocked, so ask the window first.
    pub(super) fn open(self) -> Option<Storage> {
        match self {
            Self::Local => window().local_storage().ok()?.map(|_| LocalStorage::raw()),
            Self::Session => window()
                .session_storage()
                .ok()?
                .map(|_| SessionStorage::raw()),
        }
    }

    /// The text under `key`: the one that could not be saved, if there is one.
    pub(super) fn read(self, key: &str) -> Option<String> {
        let unsaved =
            UNSAVED.with_borrow(|texts| texts.iter().find(|(unsaved, _)| unsaved == key).cloned());
        unsaved
            .map(|(_, text)| text)
            .or_else(|| self.open()?.get_item(&(scope() + key)).ok()?)
    }

    /// Every key that this host has stored, with its scope.
    pub(super) fn all_keys(self) -> Vec<String> {
        let keys = self.open().map(|storage| js_sys::Object::keys(&storage));
        (keys.unwrap_or_default().iter())
            .filter_map(|key| key.as_string())
            .collect()
    }

    /// The keys that start with `prefix`, saved or not.
    pub fn keys(self, prefix: &str) -> Vec<String> {
        let (stored, scope) = (self.all_keys(), scope());
        let mut keys: Vec<_> = (stored.iter())
            .filter_map(|key| Some(key.strip_prefix(&scope)?.to_owned()))
            .collect();
        let unsaved = unsaved().into_iter().map(|(key, _)| key);
        keys.extend(unsaved.filter(|key| !stored.contains(&(scope.clone() + key))));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Keeps a `text` that cannot be read from being overwritten.
    pub(super) fn protect(self, key: &str, text: &str, why: Unreadable) {
        let move_aside = || {
            let aside = format!("{}{key}{SET_ASIDE}{}", scope(), random::seed());
            Self::Local.open()?.set_item(&aside, text).ok()?;
            self.open()?.remove_item(&(scope() + key)).ok()
        };
        let fault = match why {
            Unreadable::Newer => StorageFault::Newer,
            Unreadable::Damaged if move_aside().is_some() => {
                return set_fault(key, Some(StorageFault::Damaged));
            }
            Unreadable::Damaged => StorageFault::Full,
        };
        set_fault(&lock_of(key), Some(fault));
    }
}

/// A fault under this key means that the stored text could neither be read nor set aside.
fn lock_of(key: &str) -> String {
    format!("{key}:locked")
}

fn unsaved() -> Vec<(String, String)> {
    UNSAVED.with_borrow(Vec::clone)
}

/// Drops what this tab could not save under `key`, since another tab has stored a newer text there.
pub(super) fn forget_unsaved(key: &str) {
    if unsaved().iter().any(|(unsaved, _)| unsaved == key) {
        UNSAVED.with_borrow_mut(|texts| texts.retain(|(unsaved, _)| unsaved != key));
        set_fault(key, None);
    }
}

/// Stores or removes a text in local storage, and tries again with those that could not be saved.
pub(super) fn write(key: &str, text: Option<&str>) {
    store(key, text);
    for (other, text) in unsaved().iter().filter(|(other, _)| other != key) {
        store(other, Some(text));
    }
}

fn store(key: &str, text: Option<&str>) {
    let is_locked = fault_of(&lock_of(key)).is_some();
    let stored = (!is_locked).then(|| put(key, text));
    UNSAVED.with_borrow_mut(|texts| {
        texts.retain(|(unsaved, _)| unsaved != key);
        if let (Some(text), None | Some(Err(_))) = (text, stored) {
            texts.push((key.to_owned(), text.to_owned()));
        }
    });
    let fault = stored.and_then(Result::err).filter(|_| text.is_some());
    // Saving again mends a full or blocked storage, but the player must still hear of damage.
    if fault.is_some() || fault_of(key) != Some(StorageFault::Damaged) {
        set_fault(key, fault);
    }
}

fn put(key: &str, text: Option<&str>) -> Result<(), StorageFault> {
    let storage = StorageArea::Local.open().ok_or(StorageFault::Blocked)?;
    let written = match text {
        Some(text) => storage.set_item(&(scope() + key), text),
        None => storage.remove_item(&(scope() + key)),
    };
    written.map_err(|error: JsValue| {
        if error.unchecked_ref::<js_sys::Error>().name() == "SecurityError" {
            StorageFault::Blocked
        } else {
            StorageFault::Full
        }
    })
}

/// Each text that was set aside as unreadable, with its key.
pub fn set_aside() -> Vec<(String, String)> {
    let keys = StorageArea::Local.keys("").into_iter();
    keys.filter(|key| key.contains(SET_ASIDE))
        .filter_map(|key| StorageArea::Local.read(&key).map(|text| (key, text)))
        .collect()
}

/// A text that is handy to remember, and no loss to forget. Failing to store it is not a fault.
#[derive(Clone, Copy)]
pub struct StoredText(StorageArea, &'static str);

impl StoredText {
    /// One that every tab shares.
    pub const fn of_device(key: &'static str) -> Self {
        Self(StorageArea::Local, key)
    }

    /// One that goes with its tab.
    pub const fn of_tab(key: &'static str) -> Self {
        Self(StorageArea::Session, key)
    }

    /// The text, if it is remembered.
    pub fn get(self) -> Option<String> {
        self.0.read(self.1)
    }

    /// Remembers `text`, if there is room.
    pub fn set(self, text: &str) {
        if let Some(storage) = self.0.open() {
            _ = storage.set_item(&(scope() + self.1), text);
        }
    }
}
