//! What the page's two bundles, `play` and `study`, share.
//!
//! Each bundle has its own copy of this code and its own signals. They meet in the address, in
//! storage, and in the [`host`] object.

pub mod announcer;
pub mod apprentice;
pub mod components;
pub mod hints;
pub mod host;
pub mod i18n;
pub mod players;
pub mod random;
pub mod route;
pub mod setup;
pub mod share;
pub mod shortcuts;
pub mod sound;
pub mod storage;
pub mod task;
pub mod worker;

/// A value that a view keeps up to date.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

/// Gives a reactive closure a common type. Leptos's rendering code is then compiled once per
/// value type rather than once per closure, which keeps the bundles small.
pub fn live<T>(value: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Box::new(move || {
        unsubscribe_on_cleanup();
        value()
    })
}

/// Leptos leaves a removed view subscribed to the signals that outlive it, which slowly leaks memory.
fn unsubscribe_on_cleanup() {
    use leptos::reactive::graph::{Observer, Subscriber};

    if let Some(observer) = Observer::get() {
        leptos::prelude::on_cleanup(move || observer.clear_sources(&observer));
    }
}
