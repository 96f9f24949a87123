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

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use std::sync::{Arc, Mutex};

    use leptos::{reactive::graph::Source, task::tick};
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    /// Whether a signal still lists the subscriber that `subscribe` makes, once its owner has gone.
    /// `subscribe` is given the function that reads the signal.
    async fn leaks(subscribe: fn(Tracked<String>)) -> bool {
        // Mounting starts the executor that runs effects.
        leptos::mount::mount_to_body(|| ());
        let (signal, reader) = (ArcTrigger::new(), Arc::new(Mutex::new(None)));
        let read = {
            let (signal, reader) = (signal.clone(), reader.clone());
            move || {
                signal.track();
                *reader.lock().unwrap() = Observer::get().unwrap().1.upgrade();
                String::new()
            }
        };
        let owner = Owner::new();
        owner.with(|| subscribe(Box::new(read)));
        tick().await;
        owner.cleanup();
        tick().await;

        // A signal lists its subscribers by weak references.
        let reader = reader
            .lock()
            .unwrap()
            .take()
            .expect("it has read the signal");
        let references = Arc::weak_count(&reader);
        signal.clear_subscribers();
        Arc::weak_count(&reader) < references
    }

    fn draw(text: Tracked<String>) {
        let drawn = StoredValue::new_local(None);
        drawn.set_value(Some(view! { <p>{text}</p> }.build()));
    }

    #[wasm_bindgen_test]
    async fn a_memo_an_effect_and_a_view_unsubscribe() {
        assert!(!leaks(|read| _ = memo(read).get_untracked()).await, "memo");
        assert!(!leaks(|read| effect(move || _ = read())).await, "effect");
        assert!(!leaks(|read| draw(tracked(read))).await, "view");
    }

    /// If this fails, Leptos has mended the leak, and `unsubscribe_on_cleanup` can go.
    #[wasm_bindgen_test]
    async fn those_of_leptos_itself_stay_subscribed() {
        assert!(
            leaks(|read| _ = Memo::new(move |_| read()).get_untracked()).await,
            "memo"
        );
        assert!(
            leaks(|read| _ = Effect::new(move || _ = read())).await,
            "effect"
        );
        assert!(leaks(draw).await, "view");
    }
}
