//! Where the keyboard's focus is.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./site/focus.js")]
extern "C" {
    /// Focuses the first element on show that matches `selector`, and says whether there was one.
    #[wasm_bindgen(js_name = focusFirst)]
    pub fn move_to(selector: &str, may_scroll: bool) -> bool;

    /// Whether the focused element matches `selector`.
    #[wasm_bindgen(js_name = isFocusOn)]
    pub fn is_on(selector: &str) -> bool;

    /// If the text caret is in the element of `selector` and the focus is not, puts the caret with the focus.
    #[wasm_bindgen(js_name = moveCaretOutOf)]
    pub fn move_caret_out_of(selector: &str);

    /// Focuses the card that held the control which has just gone, and says whether it is still there.
    #[wasm_bindgen(js_name = focusNearby)]
    pub fn move_nearby() -> bool;

    #[wasm_bindgen(js_name = watchRedraws)]
    fn watch_redraws(listener: JsValue);
}

/// Calls `listener` at the frame after each change of the page, with whether that change took the
/// focused control away.
pub fn after_redraws(listener: impl FnMut(bool) + 'static) {
    watch_redraws(Closure::<dyn FnMut(bool)>::new(listener).into_js_value());
}
