//! Tells views when a record changes, in this bundle, the other one or another tab.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::Kind;
use crate::host;

#[derive(Default)]
struct Revision {
    number: Cell<u32>,
    trigger: ArcTrigger,
}

thread_local! {
    static REVISIONS: [Revision; Kind::ALL.len()] = {
        for kind in Kind::ALL {
            host::listen(&kind.key(), move |_| advance(kind));
        }
        host::listen("storage", |event| {
            // No key means that another tab cleared everything.
            let key = event.unchecked_into::<StorageEvent>().key();
            Kind::ALL.into_iter().filter(|kind| key.as_ref().is_none_or(|key| *key == kind.key())).for_each(advance);
        });
        Default::default()
    };
}

fn advance(kind: Kind) {
    REVISIONS.with(|revisions| {
        let revision = &revisions[kind as usize];
        revision.number.set(revision.number.get() + 1);
        revision.trigger.notify();
    });
}

pub(super) fn publish(kind: Kind) {
    host::broadcast(&kind.key(), "");
}

/// Makes the current view or effect follow the record of this `kind`. Returns how often it has changed.
pub fn track(kind: Kind) -> u32 {
    REVISIONS.with(|revisions| {
        let revision = &revisions[kind as usize];
        revision.trigger.track();
        revision.number.get()
    })
}

/// A value derived from a record, for those read too often to go to storage each time.
pub struct Cached<T>(Cell<Option<(u32, T)>>);

impl<T: Copy> Cached<T> {
    pub const fn new() -> Self {
        Self(Cell::new(None))
    }

    /// Reactive.
    pub fn get(&self, kind: Kind, derive: fn() -> T) -> T {
        let revision = track(kind);
        let current = self.0.get().filter(|&(cached, _)| cached == revision);
        let value = current.map_or_else(derive, |(_, value)| value);
        self.0.set(Some((revision, value)));
        value
    }
}
