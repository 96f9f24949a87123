//! How a view is given a value that changes.

use leptos::reactive::graph::{Observer, Subscriber};

/// A value that a view keeps up to date.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

/// Wraps a closure for a view. Every closure in a `view!` goes through it (`make lint` checks),
/// for two reasons:
///
/// - Leptos leaves a removed view subscribed to the signals that outlive it, which leaks memory
///   at each change of view. This unsubscribes it.
/// - Leptos compiles its rendering code once per closure type, and this gives them all one type.
pub fn live<T>(value: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Box::new(move || {
        unsubscribe_on_cleanup();
        value()
    })
}

/// An attribute with no value, which is there while `is_set` holds.
pub fn flag(is_set: impl Fn() -> bool + Send + Sync + 'static) -> Live<Option<String>> {
    live(move || is_set().then(String::new))
}

fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        leptos::prelude::on_cleanup(move || observer.clear_sources(&observer));
    }
}
