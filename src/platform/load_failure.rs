//! Why a chunk, a worker or the opening book could not be had.

use quatre_messages::solver::SolverFailure;
use wasm_bindgen::prelude::*;

use super::offline;
use crate::prelude::*;

/// The cause of a failure. Each has its own remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadFailure {
    /// A download failed or stalled.
    Connection,
    /// The host has replaced this release's files with a new release's.
    Outdated,
    /// The browser refused the memory.
    Memory,
    /// A worker crashed.
    Crash,
}

impl LoadFailure {
    /// Reads the cause that `suspectFor`, in `site/download.js`, gives.
    pub(super) fn named(name: &JsValue) -> Self {
        match name.as_string().as_deref() {
            Some("connection") => Self::Connection,
            Some("memory") => Self::Memory,
            _ => Self::Crash,
        }
    }
}

impl From<SolverFailure> for LoadFailure {
    fn from(failure: SolverFailure) -> Self {
        match failure {
            SolverFailure::Book => Self::Connection,
            SolverFailure::Memory => Self::Memory,
        }
    }
}

#[wasm_bindgen(raw_module = "./site/assets.js")]
extern "C" {
    #[wasm_bindgen(js_name = isOutdated)]
    async fn is_outdated() -> JsValue;
}

fn signal() -> RwSignal<LoadFailure> {
    lasting(|| RwSignal::new(LoadFailure::Connection))
}

/// The cause of the latest failure. A view or effect that asks follows it.
pub fn latest() -> LoadFailure {
    signal().get()
}

/// Sets [`latest`]. What looks like a bad connection may turn out to be a new release.
pub async fn report(suspect: LoadFailure) {
    if suspect == LoadFailure::Connection && is_outdated().await.is_truthy() {
        signal().set(LoadFailure::Outdated);
        offline::offer_update();
    } else {
        signal().set(suspect);
    }
}
