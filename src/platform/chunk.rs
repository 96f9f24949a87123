//! Parts of the program that are downloaded when they are first needed. `crate::chunks` lists them.

use futures::{FutureExt, future::LocalBoxFuture};
use wasm_split_helpers::SplitLoaderError;

use super::obstacle::{self, Obstacle};

type Fetch<T> = fn() -> LocalBoxFuture<'static, Result<T, SplitLoaderError>>;

/// A function whose code may still have to be downloaded.
#[derive(Clone, Copy)]
pub struct Chunk<T>(Fetch<T>);

/// The download failed, and [`obstacle::latest`] says why. Loading again tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotLoaded;

impl<T> Chunk<T> {
    pub const fn new(fetch: Fetch<T>) -> Self {
        Self(fetch)
    }

    /// The function, once its code has come.
    pub async fn load(self) -> Result<T, NotLoaded> {
        let loaded = (self.0)().await.map_err(|_| NotLoaded);
        if loaded.is_err() {
            obstacle::report(Obstacle::Connection).await;
        }
        loaded
    }

    /// The function, if it has been loaded before.
    pub fn at_hand(self) -> Option<T> {
        (self.0)().now_or_never()?.ok()
    }
}

impl Chunk<fn()> {
    /// Calls the function once its code has come, or never if it does not.
    pub fn run(self) {
        leptos::task::spawn_local(async move { _ = self.load().await.map(|work| work()) });
    }
}
