//! Async work that stops when it is no longer wanted. Leptos's `spawn_local` outlives its owner.

use std::pin::Pin;

use futures::future::{AbortHandle, abortable};

use crate::prelude::*;

/// Running work. Dropping the handle stops it at its next `await`.
#[must_use = "dropping a job stops it"]
pub struct Job(AbortHandle);

impl Job {
    /// Starts `work`.
    pub fn spawn(work: impl Future<Output = ()> + 'static) -> Self {
        Self::spawn_boxed(Box::pin(work))
    }

    fn spawn_boxed(work: Pin<Box<dyn Future<Output = ()>>>) -> Self {
        let (work, handle) = abortable(work);
        leptos::task::spawn_local(async move { _ = work.await });
        Self(handle)
    }

    /// Keeps the work going until the current component is removed or the current effect runs again.
    pub fn until_cleanup(self) {
        on_cleanup(move || drop(self));
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.abort();
    }
}
