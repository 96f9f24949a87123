//! Asking the browser not to erase the site's data when room runs short. Firefox puts the question
//! to the player, so it is asked only once, and only beside a text that gives the reason.

use leptos::prelude::window;

use super::StoredText;

const SETTLED: StoredText = StoredText::of_device("persistence-asked");

/// Whether it can be asked for, and has been neither asked for nor declined.
pub fn is_open_question() -> bool {
    // Outside a secure context there is no storage manager.
    SETTLED.get().is_none() && !window().navigator().storage().is_undefined()
}

pub fn request() {
    if is_open_question()
        && let Ok(answer) = window().navigator().storage().persist()
    {
        leptos::task::spawn_local(async { _ = wasm_bindgen_futures::JsFuture::from(answer).await });
    }
    SETTLED.set("yes");
}

pub fn decline() {
    SETTLED.set("no");
}
