//! The browser's address bar, as text.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./site/address-bar.js")]
extern "C" {
    /// The page's address. The bar itself lags behind it when it changes very fast.
    pub fn address() -> String;

    /// Changes the address in place.
    #[wasm_bindgen(js_name = replaceAddress)]
    pub fn replace(address: &str);

    /// Goes to another fragment of the address.
    #[wasm_bindgen(js_name = setHash)]
    pub fn set_hash(hash: &str);
}

/// The path of the site on its host, with a slash at each end.
pub fn folder() -> String {
    let mut path = leptos::prelude::location().pathname().unwrap_or_default();
    path.truncate(path.rfind('/').map_or(0, |slash| slash + 1));
    path
}

#[wasm_bindgen(raw_module = "./site/sheets.js")]
extern "C" {
    /// Opens `sheet` so that Back closes it.
    #[wasm_bindgen(js_name = showSheet)]
    pub fn show_sheet(sheet: &web_sys::HtmlDialogElement);
}
