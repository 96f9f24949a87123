//! Playing with no network, taking a new release, and installing the game.

use wasm_bindgen::prelude::*;

use super::storage::persistence;
use crate::prelude::*;

/// Whether the game's files are stored on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfflineState {
    /// They are being downloaded.
    Storing,
    /// All of them are stored.
    Ready,
    /// The download has failed, and will be tried again.
    Interrupted,
    /// This browser or this host does not allow it.
    Unavailable,
}

/// How the game can be installed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installing {
    /// It is installed already.
    Done,
    /// The browser has offered to: see [`install`].
    Offered,
    /// Through Safari's Share menu, which makes an app with a storage of its own.
    ByShareMenu,
    /// The browser tells of no way.
    NotOffered,
}

#[wasm_bindgen(raw_module = "./site/offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepOffline)]
    fn keep_offline(report: JsValue);

    /// Has the stored files counted again, and those that are missing downloaded.
    #[wasm_bindgen(js_name = checkOffline)]
    pub fn check();

    /// Switches to the new release, and reloads.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();
}

#[wasm_bindgen(raw_module = "./site/install.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchInstalling)]
    fn watch_installing(report: JsValue);

    /// Opens the browser's own dialog, if it has [offered](Installing::Offered) one.
    pub fn install();
}

#[derive(Clone, Copy)]
struct Release {
    stored: RwSignal<OfflineState>,
    has_update: RwSignal<bool>,
}

fn release() -> Release {
    lasting(|| Release {
        stored: RwSignal::new(OfflineState::Storing),
        has_update: RwSignal::new(false),
    })
}

fn listener(take: impl Fn(String) + 'static) -> JsValue {
    Closure::<dyn Fn(String)>::new(take).into_js_value()
}

/// Starts storing the game on this device, and watching for a new release and for its installation.
pub fn start() {
    // Asking starts the watch.
    untrack(installing);
    keep_offline(listener(|news| {
        release().stored.set(match news.as_str() {
            "update" => return offer_update(),
            "storing" => OfflineState::Storing,
            "ready" => OfflineState::Ready,
            "interrupted" => OfflineState::Interrupted,
            _ => OfflineState::Unavailable,
        });
    }));
}

/// Whether the game is stored. A view or effect that asks follows the answer.
pub fn state() -> OfflineState {
    release().stored.get()
}

/// Whether a new release is waiting for [`apply_update`]. A view that asks follows the answer.
pub fn has_update() -> bool {
    release().has_update.get()
}

pub(super) fn offer_update() {
    release().has_update.set(true);
}

/// How the game can be installed. A view or effect that asks follows the answer.
pub fn installing() -> Installing {
    let watch = || {
        let way = RwSignal::new(Installing::NotOffered);
        watch_installing(listener(move |news| {
            way.set(match news.as_str() {
                "done" => {
                    persistence::request_as_installed();
                    Installing::Done
                }
                "offered" => Installing::Offered,
                "by-share-menu" => Installing::ByShareMenu,
                _ => Installing::NotOffered,
            });
        }));
        way
    };
    lasting(watch).get()
}
