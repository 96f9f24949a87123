//! Handing files to the player, and taking them in.

use wasm_bindgen::JsCast;
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, Url};

use crate::{i18n::Text, prelude::*};

/// Long enough for the browser to have started reading a large file.
const DOWNLOAD_START: std::time::Duration = std::time::Duration::from_secs(60);

/// Has the browser save `contents` as `name`.
pub fn download(name: &str, contents: &Blob) {
    let (Ok(address), Ok(link)) = (
        Url::create_object_url_with_blob(contents),
        document().create_element("a"),
    ) else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&address), DOWNLOAD_START);
}

/// `stem`, followed by today's date.
pub fn dated(stem: &str) -> String {
    let today = String::from(js_sys::Date::new_0().to_iso_string());
    format!("{stem}-{}", &today[..10])
}

/// `text` as a file's contents.
pub fn blob_of(text: &str) -> Option<Blob> {
    Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()
}

/// A button that asks for a file.
#[component]
pub fn FilePicker(label: Text, on_pick: impl Fn(File) + 'static) -> impl IntoView {
    let change = move |event: web_sys::Event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).map(&on_pick);
        // Otherwise the same file could not be picked twice.
        input.set_value("");
    };
    view! {
        <label class="button file-picker">
            <input type="file" class="visually-hidden" on:change=change />
            {label.tracked()}
        </label>
    }
}
