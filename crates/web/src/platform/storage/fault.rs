use wasm_bindgen::JsValue;

use crate::platform::bridge::{PageEvent, bridge, emit, track};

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
}

impl StorageFault {
    /// Every fault.
    pub const ALL: [Self; 4] = [Self::Blocked, Self::Full, Self::Damaged, Self::Newer];

    /// Its name in the bridge, which the journal's store uses too.
    const fn name(self) -> &'static str {
        match self {
            Self::Blocked => "blocked",
            Self::Full => "full",
            Self::Damaged => "damaged",
            Self::Newer => "newer",
        }
    }

    pub(in crate::platform) fn read(name: &JsValue) -> Option<Self> {
        Self::ALL.into_iter().find(|fault| *name == fault.name())
    }
}

/// The names of the records that have `fault`, the journal included. A view that asks follows them.
pub fn faults(fault: StorageFault) -> Vec<String> {
    track(&PageEvent::Faults);
    let mut names = Vec::new();
    bridge().faults().for_each(&mut |found, key| {
        let key = key.as_string().unwrap_or_default();
        let name = key.split(['.', ':']).next().unwrap_or_default().to_owned();
        if StorageFault::read(&found) == Some(fault) && !names.contains(&name) {
            names.push(name);
        }
    });
    names
}

pub(super) fn fault_of(key: &str) -> Option<StorageFault> {
    StorageFault::read(&bridge().faults().get(&key.into()))
}

pub(super) fn set_fault(key: &str, fault: Option<StorageFault>) {
    if fault_of(key) != fault {
        match fault {
            Some(fault) => _ = bridge().faults().set(&key.into(), &fault.name().into()),
            None => _ = bridge().faults().delete(&key.into()),
        }
        emit(&PageEvent::Faults);
    }
}
