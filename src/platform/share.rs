//! Handing a link or a file to someone else.

use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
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

/// What became of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileDelivery {
    Shared,
    /// The player closed the share sheet.
    Closed,
    /// There is no share sheet that takes it.
    Unavailable,
}

#[wasm_bindgen(raw_module = "./site/share.js")]
extern "C" {
    #[wasm_bindgen(js_name = shareText)]
    async fn share_text(contents: &web_sys::Blob, name: &str) -> JsValue;
}

/// Offers `contents` to the share sheet, as the file `<name>.txt`.
pub async fn share_text_file(contents: &web_sys::Blob, name: &str) -> FileDelivery {
    match share_text(contents, name).await.as_string().as_deref() {
        Some("shared") => FileDelivery::Shared,
        Some("closed") => FileDelivery::Closed,
        _ => FileDelivery::Unavailable,
    }
}
