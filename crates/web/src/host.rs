//! The object `quatre` that `site/boot.js` puts on the window, and the page's own events.

use js_sys::{Object, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};
use web_sys::{CustomEvent, CustomEventInit, Event};

#[wasm_bindgen]
extern "C" {
    /// Fetches and starts the study bundle, once.
    #[wasm_bindgen(js_namespace = quatre, js_name = loadStudy, catch)]
    pub async fn load_study() -> Result<JsValue, JsValue>;

    /// Switches to the release that is waiting, and reloads.
    #[wasm_bindgen(js_namespace = quatre, js_name = applyUpdate)]
    pub fn apply_update();
}

fn shared() -> JsValue {
    let name = JsValue::from_str("quatre");
    let found = Reflect::get(&window(), &name)
        .ok()
        .filter(JsValue::is_object);
    found.unwrap_or_else(|| {
        let created = Object::new().into();
        _ = Reflect::set(&window(), &name, &created);
        created
    })
}

/// A value that both bundles can see, or `undefined`.
pub fn get(name: &str) -> JsValue {
    Reflect::get(&shared(), &name.into()).unwrap_or_default()
}

/// Sets a value that both bundles can see.
pub fn set(name: &str, value: &JsValue) {
    _ = Reflect::set(&shared(), &name.into(), value);
}

/// Sends the event `name` to both bundles.
pub fn broadcast(name: &str, detail: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&detail.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        _ = window().dispatch_event(&event);
    }
}

/// Calls `listener` at each window event `name`, for as long as the page lives.
pub fn listen(name: &str, listener: impl Fn(Event) + 'static) {
    fn attach(name: &str, listener: Box<dyn Fn(Event)>) {
        _ = window().add_event_listener_with_callback(
            name,
            Closure::wrap(listener).into_js_value().unchecked_ref(),
        );
    }
    attach(name, Box::new(listener));
}

/// Makes a panic show the page's recovery message.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        broadcast("quatre:panic", "");
    }));
}

/// Whether the page is on screen. Reactive.
pub fn is_visible() -> bool {
    thread_local! {
        static CHANGED: ArcTrigger = trigger_on(&["visibilitychange"]);
    }
    CHANGED.with(Track::track);
    !document().hidden()
}

/// A trigger that fires at each of these window events.
pub fn trigger_on(names: &[&str]) -> ArcTrigger {
    let trigger = ArcTrigger::new();
    for name in names {
        let trigger = trigger.clone();
        listen(name, move |_| trigger.notify());
    }
    trigger
}

/// Moves the focus to the first element that matches `selector`, if there is one.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

/// Whether a new release is waiting for [`apply_update`]. Reactive.
pub fn is_update_ready() -> bool {
    thread_local! {
        static CHANGED: ArcTrigger = trigger_on(&["quatre:update"]);
    }
    CHANGED.with(Track::track);
    get("applyUpdate").is_function()
}
