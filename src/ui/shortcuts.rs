//! Single-key shortcuts.

use leptos::ev;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::{prelude::*, state::settings};

/// A key pressed on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// 1 to 9, as the index of a column.
    Column(usize),
    /// A letter, in lower case.
    Letter(char),
}

/// Calls `handler` for each shortcut until the current component is removed, unless the player has
/// switched shortcuts off. It returns whether it used the key.
pub fn on_shortcut(handler: impl Fn(Shortcut) -> bool + 'static) {
    fn attach(handler: Box<dyn Fn(Shortcut) -> bool>) {
        let listener = window_event_listener(ev::keydown, move |event| {
            let in_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
            let wanted =
                !event.repeat() && !in_dialog && is_bare(&event) && untrack(settings).shortcuts;
            if wanted && read(&event.code(), &event.key()).is_some_and(&handler) {
                // On AZERTY the 4 key types an apostrophe, which opens Firefox's quick find.
                event.prevent_default();
            }
        });
        on_cleanup(move || listener.remove());
    }
    attach(Box::new(handler));
}

/// Whether the key came without Ctrl, Alt or Meta, and outside a text field.
pub fn is_bare(event: &KeyboardEvent) -> bool {
    const FIELDS: &str =
        "textarea, select, [contenteditable], input:not([type=radio], [type=checkbox])";
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let typing = target.is_some_and(|element| element.matches(FIELDS).unwrap_or(false));
    !(typing || event.ctrl_key() || event.alt_key() || event.meta_key())
}

/// Digits go by the key's place, since AZERTY needs Shift to type them; letters by what is typed.
fn read(code: &str, key: &str) -> Option<Shortcut> {
    let place = code.strip_prefix("Digit").unwrap_or(key);
    match *place.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(Shortcut::Column((digit - b'1').into())),
        [letter] if letter.is_ascii_alphabetic() => {
            Some(Shortcut::Letter(letter.to_ascii_lowercase().into()))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_work_on_azerty_and_the_keypad() {
        for (code, key) in [("Digit4", "4"), ("Digit4", "'"), ("Numpad4", "4")] {
            assert_eq!(read(code, key), Some(Shortcut::Column(3)));
        }
        assert_eq!(read("Numpad4", "ArrowLeft"), None);
        assert_eq!(read("Digit8", "_"), Some(Shortcut::Column(7)));
        assert_eq!(read("Digit0", "0"), None);
    }

    #[test]
    fn letters_follow_the_layout() {
        assert_eq!(read("KeyL", "N"), Some(Shortcut::Letter('n')));
    }
}
