//! Copies bytes to and from JavaScript. Each copy is freed at once: left to the garbage collector,
//! the parts of a full memory would pile up beside it.

use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = ArrayBuffer)]
    type Transferable;

    #[wasm_bindgen(method, catch)]
    fn transfer(this: &Transferable, length: u32) -> Result<JsValue, JsValue>;
}

/// The bytes of `array`, which is left empty.
pub fn take(array: &Uint8Array) -> Vec<u8> {
    let bytes = array.to_vec();
    free(array);
    bytes
}

/// Gives `copy` an array of `bytes`, which it must not keep.
pub fn lend<T>(bytes: &[u8], copy: impl FnOnce(&Uint8Array) -> T) -> T {
    let array = Uint8Array::from(bytes);
    let copied = copy(&array);
    free(&array);
    copied
}

fn free(array: &Uint8Array) {
    // Before Safari 17.4 there is no such method, and the garbage collector has to do.
    _ = array.buffer().unchecked_ref::<Transferable>().transfer(0);
}
