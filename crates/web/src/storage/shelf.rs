//! Reading and writing records as text, and what to do when that fails.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::{JSON, Reflect};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::changes;
use crate::{host, random, route};

const TROUBLE_EVENT: &str = "quatre:trouble";

/// The records there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Language, sound and the like.
    Preferences,
    /// The game in progress, with its settings.
    Game,
    /// A game opened from a link. It lasts as long as the tab.
    LinkedGame,
    /// Scores, records and history.
    Results,
    /// Puzzles solved, and the streak.
    Puzzles,
    /// The Apprentice's preferences. Its memory is in IndexedDB.
    Apprentice,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::Preferences,
        Self::Game,
        Self::LinkedGame,
        Self::Results,
        Self::Puzzles,
        Self::Apprentice,
    ];

    /// The record's key in the browser's storage.
    pub fn key(self) -> String {
        let name = match self {
            Self::Preferences => "preferences",
            Self::Game => "game",
            Self::LinkedGame => "linked-game",
            Self::Results => "results",
            Self::Puzzles => "puzzles",
            Self::Apprentice => "apprentice",
        };
        scope() + name
    }

    /// gloo-storage throws when storage is blocked, so ask the window first.
    fn storage(self) -> Option<web_sys::Storage> {
        match self {
            Self::LinkedGame => window()
                .session_storage()
                .ok()?
                .map(|_| SessionStorage::raw()),
            _ => window().local_storage().ok()?.map(|_| LocalStorage::raw()),
        }
    }
}

/// Starts the name of everything stored, so that two copies of the site on one host stay apart.
pub fn scope() -> String {
    ["quatre:", &route::folder(), ":"].concat()
}

/// What is wrong with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The browser allows no storage.
    Blocked,
    /// There is no room left.
    Full,
    /// It could not be read. It was set aside, and a new one started.
    Damaged,
    /// A later release wrote it. It is left as it is, and changes are not saved.
    Newer,
}

impl Trouble {
    /// Every trouble.
    pub const ALL: [Self; 4] = [Self::Blocked, Self::Full, Self::Damaged, Self::Newer];
}

/// What is wrong with the record of this `kind`, if anything. Reactive.
pub fn trouble(kind: Kind) -> Option<Trouble> {
    thread_local! {
        static CHANGED: ArcTrigger = host::trigger_on(&[TROUBLE_EVENT]);
    }
    CHANGED.with(Track::track);
    Trouble::ALL
        .get(host::get(&(kind.key() + ":trouble")).as_f64()? as usize)
        .copied()
}

fn set_trouble(kind: Kind, new: Option<Trouble>) {
    if untrack(|| trouble(kind)) != new {
        host::set(
            &(kind.key() + ":trouble"),
            &new.map(|trouble| trouble as u8).into(),
        );
        host::broadcast(TROUBLE_EVENT, "");
    }
}

/// Hands the record's data to `accept`, which says whether it makes sense.
pub(super) fn read(kind: Kind, version: u32, accept: &mut dyn FnMut(JsValue) -> bool) {
    let key = kind.key();
    let unsaved = host::get(&key);
    if !unsaved.is_undefined() {
        accept(unsaved);
        return;
    }
    let Some((storage, Ok(text))) = kind
        .storage()
        .map(|storage| (storage.clone(), storage.get_item(&key)))
    else {
        return set_trouble(kind, Some(Trouble::Blocked));
    };
    let Some(text) = text else { return };
    let record = JSON::parse(&text).unwrap_or_default();
    let found = field(&record, "version").as_f64();
    if found > Some(version.into()) {
        protect(kind, Trouble::Newer);
    } else if found != Some(version.into()) || !accept(field(&record, "data")) {
        let aside = format!("{key}:unreadable:{}", random::seed());
        match storage
            .set_item(&aside, &text)
            .and_then(|()| storage.remove_item(&key))
        {
            Ok(()) => set_trouble(kind, Some(Trouble::Damaged)),
            Err(_) => protect(kind, Trouble::Full),
        }
    }
}

fn field(record: &JsValue, name: &str) -> JsValue {
    Reflect::get(record, &name.into()).unwrap_or_default()
}

/// Keeps this page from writing over a record that it could neither read nor set aside.
fn protect(kind: Kind, why: Trouble) {
    host::set(&(kind.key() + ":protected"), &JsValue::TRUE);
    set_trouble(kind, Some(why));
}

pub(super) fn write(kind: Kind, version: u32, data: &JsValue) {
    let key = kind.key();
    let saved = !host::get(&[&key, ":protected"].concat()).is_truthy() && {
        let result = store(kind, version, data);
        // Saving again mends a full or blocked storage, but the player must still hear of damage.
        if result.is_err() || untrack(|| trouble(kind)) != Some(Trouble::Damaged) {
            set_trouble(kind, result.err());
        }
        result.is_ok()
    };
    host::set(
        &key,
        &if saved {
            JsValue::UNDEFINED
        } else {
            data.clone()
        },
    );
    changes::publish(kind);
}

fn store(kind: Kind, version: u32, data: &JsValue) -> Result<(), Trouble> {
    let storage = kind.storage().ok_or(Trouble::Blocked)?;
    let data = JSON::stringify(data).map(String::from).unwrap_or_default();
    storage
        .set_item(
            &kind.key(),
            &format!(r#"{{"version":{version},"data":{data}}}"#),
        )
        .map_err(|error| {
            if field(&error, "name") == "SecurityError" {
                Trouble::Blocked
            } else {
                Trouble::Full
            }
        })
}
