//! Handing a link to someone else.

use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use crate::prelude::*;

/// What became of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The system's share sheet took it, or the player closed the sheet.
    BySheet,
    /// It is on the clipboard.
    Copied,
    /// The browser allows neither: the player has to copy it.
    Refused,
}

/// Offers `link` to the share sheet where there is one, and else to the clipboard.
pub async fn share(link: &str) -> Delivery {
    let navigator = window().navigator();
    if has("share") {
        let data = web_sys::ShareData::new();
        data.set_url(link);
        let closed =
            |error: &JsValue| error.unchecked_ref::<js_sys::Error>().name() == "AbortError";
        if JsFuture::from(navigator.share_with_data(&data))
            .await
            .err()
            .as_ref()
            .is_none_or(closed)
        {
            return Delivery::BySheet;
        }
    }
    if copy(link).await {
        Delivery::Copied
    } else {
        Delivery::Refused
    }
}

/// Puts `link` on the clipboard, and says whether the browser allowed it.
pub async fn copy(link: &str) -> bool {
    has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(link))
            .await
            .is_ok()
}

fn has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|found| found.is_truthy())
}
