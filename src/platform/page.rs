//! The page as a whole: its clock, whether it is on screen, and its crashes.

use quatre_club::Timestamp;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::prelude::*;

#[wasm_bindgen(raw_module = "./site/fatal.js")]
extern "C" {
    #[wasm_bindgen(js_name = showFatal)]
    fn show_fatal(cause: &str);
}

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
        show_fatal("crash");
    }));
}

/// Whether the page is on screen. A view or effect that asks follows the answer.
pub fn is_visible() -> bool {
    #[derive(Clone, Copy)]
    struct Visibility(RwSignal<bool>);

    let watch = || {
        let is_visible = RwSignal::new(!document().hidden());
        listen("visibilitychange", move || {
            is_visible.set(!document().hidden());
        });
        Visibility(is_visible)
    };
    lasting(watch).0.get()
}

/// Whether the page was reloaded or reached by Back, rather than by following a link.
pub fn is_return_visit() -> bool {
    let performance = window().performance();
    let entry = performance.map(|clock| clock.get_entries_by_type("navigation").get(0));
    entry
        .and_then(|entry| js_sys::Reflect::get(&entry, &"type".into()).ok())
        .is_some_and(|kind| kind != "navigate")
}

/// Calls `listener` at each of the window's events called `name`, for as long as the page lives.
pub fn listen(name: &str, listener: impl Fn() + 'static) {
    fn attach(name: &str, listener: Box<dyn Fn()>) {
        window_event_listener_untyped(name, move |_| untrack(&listener));
    }
    attach(name, Box::new(listener));
}
