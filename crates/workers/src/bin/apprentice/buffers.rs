//! Bytes on their way between WebAssembly and the browser.

use js_sys::{Function, Reflect, Uint8Array};
use wasm_bindgen::JsCast;

/// Frees the memory behind `array` now, where the browser can. The collector would let a whole
/// memory's worth of dead buffers pile up first.
pub fn release(array: &Uint8Array) {
    let buffer = array.buffer();
    let transfer = Reflect::get(&buffer, &"transfer".into());
    if let Ok(transfer) = transfer.and_then(JsCast::dyn_into::<Function>) {
        _ = transfer.call1(&buffer, &0.into());
    }
}

/// The bytes of `array`, which is then [released](release).
pub fn take(array: &Uint8Array) -> Vec<u8> {
    let bytes = array.to_vec();
    release(array);
    bytes
}
