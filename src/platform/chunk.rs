//! Parts of the program that are downloaded when they are first needed. Whatever only a constant
//! of [`chunks!`] leads to is downloaded when that constant is first loaded; `scripts/split-app.sh`
//! does the cutting.
//!
//! The first chunk is all the rest: the frame, and a whole game against an opponent that searches.
//! Code that several chunks use gets a file for each such set of chunks, so every new name nearly
//! doubles the number of files: ten names make 118, where five make 25.

use futures::{FutureExt, future::LocalBoxFuture};
use wasm_split_helpers::SplitLoaderError;

use super::load_failure::{self, LoadFailure};

type Fetch<T> = fn() -> LocalBoxFuture<'static, Result<T, SplitLoaderError>>;

/// What an async function in a chunk returns.
pub type Task<T> = LocalBoxFuture<'static, T>;

/// Declares constants that each hold a function, in the file `split_<name>.wasm`.
macro_rules! chunks {
    ($($name:ident: $constant:ident: $kind:ty = $function:expr;)*) => {$(
        pub const $constant: $crate::platform::chunk::Chunk<$kind> = {
            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($name, fallible))]
            fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
                Ok($function)
            }
            #[cfg(feature = "split")]
            let fetch = || futures::FutureExt::boxed_local($name());
            #[cfg(not(feature = "split"))]
            let fetch = || futures::FutureExt::boxed_local(async { $name() });
            $crate::platform::chunk::Chunk::new(fetch)
        };
    )*};
}
pub(crate) use chunks;

/// A function whose code may still have to be downloaded.
#[derive(Clone, Copy)]
pub struct Chunk<T>(Fetch<T>);

/// The download failed, and [`load_failure::latest`] says why. Loading again tries again.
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
            load_failure::report(LoadFailure::Connection).await;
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
