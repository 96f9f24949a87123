use wasm_bindgen::JsValue;

use super::changes::name_in;
use crate::prelude::*;

/// What is wrong with something stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    /// The browser allows no storage.
    Blocked,
    /// There is no room left.
    Full,
    /// It could not be read. It was set aside, and a new one started.
    Damaged,
    /// A later release wrote it. It is left as it is, and changes are not saved.
    Newer,
    /// It has not been read yet, after several seconds. Nothing is lost.
    Slow,
}

impl StorageFault {
    /// Every fault.
    pub const ALL: [Self; 5] = [
        Self::Blocked,
        Self::Full,
        Self::Damaged,
        Self::Newer,
        Self::Slow,
    ];

    /// Its name, as `site/journal-store.js` reports it.
    const fn name(self) -> &'static str {
        match self {
            Self::Blocked => "blocked",
            Self::Full => "full",
            Self::Damaged => "damaged",
            Self::Newer => "newer",
            Self::Slow => "slow",
        }
    }

    pub(in crate::platform) fn read(name: &JsValue) -> Option<Self> {
        Self::ALL.into_iter().find(|fault| *name == fault.name())
    }
}

/// What is wrong with each record that has a fault, by key.
fn by_key() -> RwSignal<Vec<(String, StorageFault)>> {
    lasting(RwSignal::default)
}

/// The names of the records that have `fault`, the journal included. A view that asks follows them.
pub fn faults(fault: StorageFault) -> Vec<String> {
    let mut names = Vec::new();
    for (key, found) in by_key().read().iter() {
        let name = name_in(key).to_owned();
        if *found == fault && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

pub(in crate::platform) fn fault_of(key: &str) -> Option<StorageFault> {
    let faults = by_key().read_untracked();
    let found = faults.iter().find(|(faulty, _)| faulty == key);
    found.map(|&(_, fault)| fault)
}

pub(in crate::platform) fn set_fault(key: &str, fault: Option<StorageFault>) {
    if fault_of(key) != fault {
        let faults = by_key();
        let mut faults = faults.write();
        faults.retain(|(faulty, _)| faulty != key);
        faults.extend(fault.map(|fault| (key.to_owned(), fault)));
    }
}
