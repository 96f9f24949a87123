//! How this app subscribes to signals.
//!
//! Leptos leaves a dropped view, memo or effect on the subscriber list of every signal that outlives
//! it, so memory would grow with each game and each change of view. The functions here unsubscribe
//! them. `clippy.toml` forbids Leptos's own constructors, and `make lint` refuses a bare closure in
//! a view. Each function also boxes its closure, so that Leptos's machinery is compiled only once.

#![expect(clippy::disallowed_methods, reason = "this module wraps them")]

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Subscriber},
};

/// A value that a view keeps up to date.
pub type Tracked<T> = Box<dyn Fn() -> T + Send + Sync>;

type Derivation<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;

/// Wraps a closure for a view, which is redrawn when a signal that the closure reads changes.
pub fn tracked<T>(value: impl Fn() -> T + Send + Sync + 'static) -> Tracked<T> {
    Box::new(move || {
        unsubscribe_on_cleanup();
        value()
    })
}

/// An attribute with no value, which is there while `is_set` holds.
pub fn flag(is_set: impl Fn() -> bool + Send + Sync + 'static) -> Tracked<Option<String>> {
    tracked(move || is_set().then(String::new))
}

/// A derived value that wakes its readers only when it changes.
pub fn memo<T>(derive: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    memo_from_last(move |_| derive())
}

/// A [`memo`] whose closure is given the value that it last returned.
pub fn memo_from_last<T>(derive: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    fn boxed<T: PartialEq + Send + Sync + 'static>(derive: Derivation<T>) -> Memo<T> {
        Memo::new(move |last| {
            unsubscribe_on_cleanup();
            derive(last)
        })
    }
    boxed(Box::new(derive))
}

/// Runs `work` soon, and again whenever a signal that it read changes.
pub fn effect(work: impl FnMut() + 'static) {
    fn boxed(mut work: Box<dyn FnMut()>) {
        Effect::new(move || {
            unsubscribe_on_cleanup();
            work();
        });
    }
    boxed(Box::new(work));
}

/// Draws its children for as long as `is` holds.
#[component]
pub fn When(is: Tracked<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=is>{untrack(|| children())}</Show> }.into_any()
}

/// The `T` in the context of the whole page. The first call puts it there, by running `start`.
///
/// Unlike `use_context`, this also works in a timer or a task, and lets a part of the program that
/// is downloaded late add state that outlasts its views.
pub fn lasting<T: Copy + Send + Sync + 'static>(start: fn() -> T) -> T {
    page_owner().with(|| {
        use_context().unwrap_or_else(|| {
            let state = untrack(start);
            provide_context(state);
            state
        })
    })
}

/// `App` is the first to ask for lasting state, so this is its child, and is never cleaned up.
fn page_owner() -> Owner {
    thread_local! {
        static PAGE: Owner = Owner::new();
    }
    PAGE.with(Owner::clone)
}

fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}
