//! The empty board that `index.html` paints while the program loads. `site/placeholder.js` notes
//! the first press on it, and draws that disc.

use leptos::prelude::document;
use quatre_engine::Column;

/// A press that came before the program.
#[derive(Clone, Copy)]
pub struct EarlyPress {
    pub column: Column,
    /// When it came, by [`stopwatch`](super::page::stopwatch).
    pub at: f64,
}

/// The press on the placeholder, if it is still there and has had one.
pub fn press() -> Option<EarlyPress> {
    let disc = document().query_selector("#placeholder .disc").ok()??;
    let number = |name| disc.get_attribute(name)?.parse::<usize>().ok();
    Some(EarlyPress {
        column: Column::from_index(number("data-column")?)?,
        at: number("data-at")? as f64,
    })
}

pub fn remove() {
    if let Some(placeholder) = document().get_element_by_id("placeholder") {
        placeholder.remove();
    }
}
