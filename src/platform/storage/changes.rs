//! Tells views and effects that a record has changed, in this tab or in another.

use leptos::ev;

use super::area::{forget_unsaved, scope};
use crate::{platform::page, prelude::*};

#[derive(Clone, Copy)]
struct Changes {
    by_name: StoredValue<Vec<(&'static str, ArcTrigger)>>,
    in_other_tabs: Trigger,
}

fn changes() -> Changes {
    lasting(|| {
        window_event_listener(ev::storage, |event| {
            if let Some(key) = event.key().unwrap_or_default().strip_prefix(&scope()) {
                forget_unsaved(key);
                notify(name_in(key));
                changes().in_other_tabs.notify();
            }
        });
        // A tab that the browser had frozen has missed the others' changes.
        page::listen("visibilitychange", || {
            if !document().hidden() {
                changes().in_other_tabs.notify();
            }
        });
        Changes {
            by_name: StoredValue::default(),
            in_other_tabs: Trigger::new(),
        }
    })
}

/// The name of the record that is stored under `key`, which for a game under other rules starts with `other-`.
pub(super) fn name_in(key: &str) -> &str {
    key.trim_start_matches("other-")
        .split(['.', ':'])
        .next()
        .unwrap_or_default()
}

fn trigger_of(name: &str) -> Option<ArcTrigger> {
    let triggers = changes().by_name.read_value();
    let found = triggers.iter().find(|(known, _)| *known == name);
    found.map(|(_, trigger)| trigger.clone())
}

pub(super) fn track(name: &'static str) {
    let add = || {
        let trigger = ArcTrigger::new();
        changes()
            .by_name
            .write_value()
            .push((name, trigger.clone()));
        trigger
    };
    trigger_of(name).unwrap_or_else(add).track();
}

pub(super) fn notify(name: &str) {
    if let Some(trigger) = trigger_of(name) {
        trigger.notify();
    }
}

/// Makes the current effect run again whenever another tab may have changed a record.
pub fn track_other_tabs() {
    changes().in_other_tabs.track();
}
