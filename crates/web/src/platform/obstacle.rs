//! Why a bundle, a worker or the opening book could not be had. `site/loader.js` works it out.

use quatre_messages::solver::SolverFailure;
use serde::Deserialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::bridge::{PageEvent, track};

/// What stands in the page's way. Each has its own remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// A download failed or stalled.
    Connection,
    /// The host has replaced this release's files with a new release's.
    Outdated,
    /// The browser refused the memory.
    Memory,
    /// A worker crashed.
    Crash,
}

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Loader;

    #[wasm_bindgen(thread_local_v2, js_name = quatre)]
    static LOADER: Loader;

    #[wasm_bindgen(method, getter)]
    fn obstacle(this: &Loader) -> JsValue;

    #[wasm_bindgen(method, js_name = reportObstacle)]
    async fn report_obstacle(this: &Loader, suspect: &str);
}

/// The cause of the latest failure. A view or effect that asks follows it.
pub fn latest() -> Obstacle {
    track(&PageEvent::Obstacle);
    from_value(LOADER.with(Loader::obstacle)).unwrap_or(Obstacle::Connection)
}

/// Makes [`latest`] tell why the solver has no answer. A bundle or a worker reports its own failure.
pub async fn report(failure: SolverFailure) {
    let suspect = match failure {
        SolverFailure::Book => "connection",
        SolverFailure::Memory => "memory",
    };
    LOADER.with(Loader::clone).report_obstacle(suspect).await;
}
