//! The worker's end of the messages. Each worker is a binary in `src/bin`.

pub mod book;
mod server;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel};

pub use self::server::{Reporter, Server};

/// The worker's global object. Relative addresses fetched from it lead to this release's assets.
pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// A clock in milliseconds, for slicing work.
pub fn now() -> f64 {
    scope()
        .performance()
        .map_or_else(js_sys::Date::now, |clock| clock.now())
}

/// Lets waiting messages in, cancellations among them. Unlike a timer, it is never clamped.
pub async fn yield_now() {
    thread_local! {
        static CHANNEL: MessageChannel = MessageChannel::new().expect("workers have message channels");
    }
    let turn = js_sys::Promise::new(&mut |resolve, _| {
        CHANNEL.with(|channel| {
            let once = web_sys::AddEventListenerOptions::new();
            once.set_once(true);
            let port = channel.port1();
            _ = port.add_event_listener_with_callback_and_add_event_listener_options(
                "message", &resolve, &once,
            );
            port.start();
            _ = channel.port2().post_message(&wasm_bindgen::JsValue::NULL);
        });
    });
    _ = JsFuture::from(turn).await;
}
