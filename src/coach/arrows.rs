use leptos::ev;

use crate::{prelude::*, ui::shortcuts};

/// Calls `step` with -1 for ← and 1 for →, until the current component is removed. Where the
/// arrows already mean something, as on the board or in a dialog, they are left alone.
pub fn on_arrows(step: impl Fn(isize) + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_taken = matches!(
            document().query_selector("dialog[open], input:focus"),
            Ok(Some(_))
        );
        let stride = match event.key().as_str() {
            _ if is_taken || event.default_prevented() || !shortcuts::is_bare(&event) => return,
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        event.prevent_default();
        step(stride);
    });
    on_cleanup(move || listener.remove());
}
