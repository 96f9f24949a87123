//! Bytes on their way to and from the browser. Left to the garbage collector, the buffers that a
//! full memory goes through would take nearly as much RAM as the memory itself.

use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = ArrayBuffer)]
    type Detachable;

    #[wasm_bindgen(method, catch)]
    fn transfer(buffer: &Detachable, new_length: u32) -> Result<JsValue, JsValue>;
}

fn free(array: &Uint8Array) {
    // A browser without `transfer` frees it later.
    _ = array.buffer().unchecked_ref::<Detachable>().transfer(0);
}

/// Copies `array`, and frees it.
pub fn take(array: &Uint8Array) -> Vec<u8> {
    let bytes = array.to_vec();
    free(array);
    bytes
}

/// Calls `copy`, which must be done with the array when it returns.
pub fn lend<T>(bytes: &[u8], copy: impl FnOnce(&Uint8Array) -> T) -> T {
    let array = Uint8Array::from(bytes);
    let result = copy(&array);
    free(&array);
    result
}
