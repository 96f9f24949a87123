//! Asking the browser never to erase the site's data. Firefox puts the question to the player, so
//! it is asked only for a reason that the player can see. Safari refuses until the game is installed.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

use super::StoredText;
use crate::prelude::*;

/// `yes` once it was asked for, `seen` once the player has closed the refusal, and `no` if they declined.
const ASKED: StoredText = StoredText::of_device("persistence-asked");

/// Whether the site's data is safe from the browser's clean-ups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protection {
    /// The browser has not answered yet, or has no such protection.
    Unknown,
    NotAsked,
    Granted,
    Refused,
    /// It is not protected, and the player wants to hear no more of it.
    Dismissed,
}

fn signal() -> RwSignal<Protection> {
    lasting(|| RwSignal::new(Protection::Unknown))
}

/// The latest answer to [`check`] or [`request`]. A view or effect that asks follows it.
pub fn protection() -> Protection {
    signal().get()
}

/// Finds out how things stand, without asking for anything.
pub fn check() {
    read_answer(StorageManager::persisted);
}

/// Asks for the protection.
pub fn request() {
    if ASKED.get().is_none() {
        ASKED.set("yes");
    }
    read_answer(StorageManager::persist);
}

/// Asks, unless that has been done or declined.
pub fn request_once() {
    if ASKED.get().is_none() {
        request();
    }
}

/// Asks again, unless the player declined. Browsers grant an installed game what they refuse a tab.
pub fn request_as_installed() {
    if ASKED.get().as_deref() != Some("no") {
        request();
    }
}

/// Declines the offer, or closes the refusal.
pub fn dismiss() {
    ASKED.set(if ASKED.get().is_some() { "seen" } else { "no" });
    signal().set(Protection::Dismissed);
}

fn read_answer(ask: fn(&StorageManager) -> Result<Promise, JsValue>) {
    // Outside a secure context there is no storage manager, and the call fails.
    let Ok(answer) = ask(&window().navigator().storage()) else {
        return;
    };
    leptos::task::spawn_local(async {
        let is_granted = JsFuture::from(answer)
            .await
            .is_ok_and(|answer| answer.is_truthy());
        signal().set(match ASKED.get().as_deref() {
            _ if is_granted => Protection::Granted,
            None => Protection::NotAsked,
            Some("yes") => Protection::Refused,
            Some(_) => Protection::Dismissed,
        });
    });
}
