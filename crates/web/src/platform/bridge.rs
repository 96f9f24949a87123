//! What the two bundles and the page's scripts share: the object that `site/bridge.js` puts on
//! the window, and one enum of events.

use std::cell::RefCell;

use js_sys::Map;
use leptos::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::{closure::Closure, prelude::*};

#[wasm_bindgen]
extern "C" {
    /// The object `quatre`. `site/globals.d.ts` gives its fields to the scripts.
    #[derive(Clone)]
    pub type Bridge;

    #[wasm_bindgen(thread_local_v2, js_name = quatre)]
    static BRIDGE: Bridge;

    /// The address of this release's asset folder.
    #[wasm_bindgen(method, getter)]
    pub fn assets(this: &Bridge) -> String;

    /// Starts the name of everything stored, so that two copies of the site on one host stay apart.
    #[wasm_bindgen(method, getter)]
    pub fn scope(this: &Bridge) -> String;

    /// The text of each record that could not be saved, by key.
    #[wasm_bindgen(method, getter)]
    pub fn unsaved(this: &Bridge) -> Map;

    /// What is wrong with each record, by key.
    #[wasm_bindgen(method, getter)]
    pub fn faults(this: &Bridge) -> Map;

    /// The worker of this name, started if need be. It fires `down` if it cannot load or crashes.
    #[wasm_bindgen(method, catch)]
    pub fn worker(this: &Bridge, name: &str) -> Result<web_sys::Worker, JsValue>;

    /// The page's address. The address bar lags behind it when it changes very fast.
    #[wasm_bindgen(method)]
    pub fn address(this: &Bridge) -> String;

    /// Changes the address in place.
    #[wasm_bindgen(method, js_name = replaceAddress)]
    pub fn replace_address(this: &Bridge, address: &str);

    /// Goes to another fragment of the address.
    #[wasm_bindgen(method, js_name = setHash)]
    pub fn set_hash(this: &Bridge, hash: &str);

    /// A number for a worker's question that no other question has had.
    #[wasm_bindgen(method, js_name = nextTicket)]
    pub fn next_ticket(this: &Bridge) -> u32;

    /// Fetches and starts the bundle of this name, with its styles, once.
    #[wasm_bindgen(method, js_name = loadBundle, catch)]
    pub async fn load_bundle(this: &Bridge, name: &str) -> Result<JsValue, JsValue>;

    /// Once a new release is waiting, the function that switches to it and reloads.
    #[wasm_bindgen(method, getter, js_name = applyUpdate)]
    pub fn apply_update(this: &Bridge) -> Option<js_sys::Function>;

    #[wasm_bindgen(method, js_name = emitJson)]
    fn emit_json(this: &Bridge, event: &str);

    #[wasm_bindgen(method, js_name = listenToJson)]
    fn listen_to_json(this: &Bridge, listener: &JsValue);
}

/// The object that both bundles see.
pub fn bridge() -> Bridge {
    BRIDGE.with(Bridge::clone)
}

/// Something that has changed in the page. `site/globals.d.ts` lists those that the scripts send.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageEvent {
    /// The address.
    Address,
    /// Whether the page is on screen.
    Visibility,
    /// The record of this name, here or in another tab.
    Record(String),
    /// Any record, in another tab or while this one was asleep.
    OtherTab,
    /// What is wrong with storage.
    Faults,
    /// The journal's store has new facts, or has finished loading.
    Journal,
    /// A backup's choices of who plays have been stored.
    SetupImported,
    /// The coach has been asked about the position of this game.
    Assisted(quatre_club::GameId),
    /// The player wants to leave the room of live play.
    RoomLeft,
    /// A new release is waiting.
    UpdateReady,
    /// Why something could not be loaded.
    Obstacle,
    /// Whether the game is stored on this device, or can be installed.
    Offline,
    /// A view wants to be sure that the game is still stored.
    CheckOffline,
    /// The player has asked to install the game.
    Install,
    /// A bundle has crashed.
    Panic,
}

/// Tells both bundles and the scripts, before returning.
pub fn emit(event: &PageEvent) {
    send(event);
}

/// Calls `listener` at each event, for as long as the page lives.
pub fn listen(listener: impl Fn(&PageEvent) + 'static) {
    listen_to(move |event| listener(&event));
}

/// Hands `message` to those who [`listen_to`] its type, before returning.
pub fn send(message: &impl Serialize) {
    bridge().emit_json(&serde_json::to_string(message).expect("a message has no map"));
}

/// Calls `listener` with each message of type `T`, for as long as the page lives.
pub fn listen_to<T: DeserializeOwned + 'static>(listener: impl Fn(T) + 'static) {
    fn attach<T: DeserializeOwned + 'static>(listener: Box<dyn Fn(T)>) {
        let closure = Closure::<dyn Fn(String)>::new(move |json: String| {
            serde_json::from_str(&json).into_iter().for_each(&listener);
        });
        bridge().listen_to_json(&closure.into_js_value());
    }
    attach(Box::new(listener));
}

struct Topic {
    event: PageEvent,
    times: u32,
    trigger: ArcTrigger,
}

thread_local! {
    static TOPICS: RefCell<Vec<Topic>> = {
        listen(|event| {
            let trigger = with_topic(event, |topic| {
                topic.times += 1;
                topic.trigger.clone()
            });
            trigger.notify();
        });
        RefCell::default()
    };
}

fn with_topic<T>(event: &PageEvent, work: fn(&mut Topic) -> T) -> T {
    TOPICS.with_borrow_mut(|topics| {
        let known = topics.iter().position(|topic| topic.event == *event);
        let index = known.unwrap_or_else(|| {
            topics.push(Topic {
                event: event.clone(),
                times: 0,
                trigger: ArcTrigger::new(),
            });
            topics.len() - 1
        });
        work(&mut topics[index])
    })
}

/// Makes the current view or effect run again at each `event`. Returns how often it has happened.
pub fn track(event: &PageEvent) -> u32 {
    with_topic(event, |topic| {
        topic.trigger.track();
        topic.times
    })
}

/// A value that is read too often to be worked out each time.
pub struct Cached<T>(RefCell<Option<(u32, T)>>);

impl<T: Clone> Cached<T> {
    /// An empty cache.
    pub const fn empty() -> Self {
        Self(RefCell::new(None))
    }

    /// What `derive` gives. It is called again only after `event`, which the caller now follows.
    pub fn get(&self, event: &PageEvent, derive: fn() -> T) -> T {
        let times = track(event);
        let fresh = self.0.take().filter(|(cached, _)| *cached == times);
        let value = fresh.map_or_else(|| untrack(derive), |(_, value)| value);
        self.0.replace(Some((times, value.clone())));
        value
    }
}
