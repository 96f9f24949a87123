//! Speaks to screen readers through the page's one `role="status"` region.

use leptos::prelude::document;

/// Has `text` read out.
pub fn announce(text: &str) {
    let Some(region) = document().get_element_by_id("announcer") else {
        return;
    };
    // Screen readers skip a text identical to the previous one.
    let repeated = region.text_content().as_deref() == Some(text);
    region.set_text_content(Some(&[text, if repeated { "\u{a0}" } else { "" }].concat()));
}
