//! Speaks to screen readers through a `role="status"` region that is already in the page. A
//! region that arrives together with its text may never be read.

use std::{cell::Cell, time::Duration};

use web_sys::Element;

use crate::{platform::page, prelude::*};

/// Two texts closer together than this come from one action, and a reader would hear only the last.
const SAME_ACTION: Duration = Duration::from_millis(100);

const STILL_SPEAKING_MS: f64 = 1000.0;

thread_local! {
    static LAST_SPOKEN: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
    /// How many texts are too recent to have been heard. A timer counts each one off, and not the
    /// clock: on a slow device one action can take longer than that, and no timer runs during it.
    static UNHEARD: Cell<u32> = const { Cell::new(0) };
}

/// An open dialog silences the rest of the page, so it has a region of its own.
fn region() -> Option<Element> {
    let in_dialog = document()
        .query_selector("dialog[open]:not(:has(dialog[open])) > div > [role=status]")
        .ok()?;
    in_dialog.or_else(|| document().get_element_by_id("announcer"))
}

/// Has `text` read out.
pub fn announce(text: &str) {
    let Some(region) = region() else { return };
    // Screen readers skip a text identical to the previous one.
    let repeated = region.text_content().as_deref() == Some(text);
    region.set_text_content(Some(&[text, if repeated { "\u{a0}" } else { "" }].concat()));
    LAST_SPOKEN.set(page::stopwatch());
    UNHEARD.set(UNHEARD.get() + 1);
    set_timeout(|| UNHEARD.set(UNHEARD.get() - 1), SAME_ACTION);
}

/// Has the last text read out again, if it is recent enough to have been cut short.
pub fn repeat_announcement() {
    let is_recent = page::stopwatch() - LAST_SPOKEN.get() < STILL_SPEAKING_MS;
    if let Some(said) = region()
        .filter(|_| is_recent)
        .and_then(|region| region.text_content())
    {
        announce(said.trim_end());
    }
}

/// Has `text` read out after whatever the same action has just announced.
pub fn announce_too(text: &str) {
    match region()
        .filter(|_| UNHEARD.get() > 0)
        .and_then(|region| region.text_content())
    {
        Some(said) if said.ends_with(['.', '!', '?']) => announce(&format!("{said} {text}")),
        Some(said) => announce(&format!("{said}. {text}")),
        None => announce(text),
    }
}
