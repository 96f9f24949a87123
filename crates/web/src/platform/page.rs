//! The page as a whole: its clock, its focus, whether it is on screen, and its updates.

use leptos::prelude::*;
use quatre_club::Timestamp;
use wasm_bindgen::{JsCast, JsValue};

use super::bridge::{PageEvent, bridge, emit, track};

/// The device's date, which may be wrong and may jump.
pub fn now() -> Timestamp {
    js_sys::Date::now() as Timestamp
}

/// Milliseconds on a clock that never jumps, for measuring durations.
pub fn stopwatch() -> f64 {
    let performance = window().performance();
    performance.map_or_else(js_sys::Date::now, |clock| clock.now())
}

/// Makes a panic show the page's recovery message.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        emit(&PageEvent::Panic);
    }));
}

/// Whether the page is on screen. A view or effect that asks follows the answer.
pub fn is_visible() -> bool {
    track(&PageEvent::Visibility);
    !document().hidden()
}

/// Whether the page was reloaded or reached by Back, rather than by following a link.
pub fn is_return_visit() -> bool {
    let performance = window().performance();
    let entry = performance.map(|clock| clock.get_entries_by_type("navigation").get(0));
    entry
        .and_then(|entry| js_sys::Reflect::get(&entry, &"type".into()).ok())
        .is_some_and(|kind| kind != "navigate")
}

/// Moves the focus to the first element that matches `selector`, if there is one.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

/// Whether a new release is waiting for [`apply_update`]. A view that asks follows the answer.
pub fn is_update_ready() -> bool {
    track(&PageEvent::UpdateReady);
    bridge().apply_update().is_some()
}

/// Switches to the release that is waiting, and reloads.
pub fn apply_update() {
    if let Some(apply) = bridge().apply_update() {
        _ = apply.call0(&JsValue::NULL);
    }
}
