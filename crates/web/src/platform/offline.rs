//! Playing with no network, and installing the game. `site/offline.js` and `install.js` do the work.

use serde::Deserialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::bridge::{PageEvent, emit, track};

/// Whether the game's files are stored on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OfflineState {
    /// They are being downloaded.
    Storing,
    /// All of them are.
    Ready,
    /// The download has failed, and will be tried again.
    Interrupted,
    /// This browser or this host does not allow it.
    Unavailable,
}

/// How the game can be installed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Installing {
    /// It already is.
    Done,
    /// The browser has offered to: see [`install`].
    Offered,
    /// Through Safari's Share menu, which makes an app with a storage of its own.
    ByShareMenu,
    /// The browser tells of no way.
    NotOffered,
}

#[wasm_bindgen]
extern "C" {
    type Device;

    #[wasm_bindgen(thread_local_v2, js_name = quatre)]
    static DEVICE: Device;

    #[wasm_bindgen(method, getter)]
    fn offline(this: &Device) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn installing(this: &Device) -> JsValue;
}

/// Whether the game is stored. A view or effect that asks follows the answer.
pub fn state() -> OfflineState {
    track(&PageEvent::Offline);
    from_value(DEVICE.with(Device::offline)).unwrap_or(OfflineState::Storing)
}

/// Has the stored files counted again, and those that are missing downloaded.
pub fn check() {
    emit(&PageEvent::CheckOffline);
}

/// How the game can be installed. A view or effect that asks follows the answer.
pub fn installing() -> Installing {
    track(&PageEvent::Offline);
    from_value(DEVICE.with(Device::installing)).unwrap_or(Installing::NotOffered)
}

/// Opens the browser's own dialog, if it has [offered](Installing::Offered) one.
pub fn install() {
    emit(&PageEvent::Install);
}
