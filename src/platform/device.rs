//! The device's screen and its buzzer.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./site/device.js")]
extern "C" {
    /// Says whether `reason` holds. The screen stays awake for as long as any does.
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(reason: &str, holds: bool);

    #[wasm_bindgen(js_name = canBuzz)]
    pub fn can_buzz() -> bool;

    pub fn buzz();
}
