//! The page's end of the messages. Both bundles share one worker of each kind.

use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, unbounded},
};
use quatre_messages::{
    Question, Worker,
    envelope::{ANSWER, BROKEN, CANCEL, Envelope, PROGRESS},
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use super::bridge::bridge;

/// The worker could not load, or it crashed. Asking again starts a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerDown;

/// Asks a worker, starting it if need be. Dropping the future cancels the work.
///
/// # Errors
///
/// If the worker cannot load or crashes.
pub async fn ask<Q: Question>(question: &Q) -> Result<Q::Answer, WorkerDown> {
    let mut call = Call::start(Q::WORKER, Q::NAME, &encode(question)?)?;
    decode(call.answer(&mut |_| ()).await?)
}

/// [`ask`], calling `on_progress` with each report on the way.
///
/// # Errors
///
/// If the worker cannot load or crashes.
pub async fn ask_with_progress<Q: Question>(
    question: &Q,
    mut on_progress: impl FnMut(Q::Progress),
) -> Result<Q::Answer, WorkerDown> {
    let mut call = Call::start(Q::WORKER, Q::NAME, &encode(question)?)?;
    decode(
        call.answer(&mut |report| _ = decode(report).map(&mut on_progress))
            .await?,
    )
}

fn encode(question: &impl Question) -> Result<JsValue, WorkerDown> {
    serde_wasm_bindgen::to_value(question).map_err(|_| WorkerDown)
}

fn decode<T: serde::de::DeserializeOwned>(body: JsValue) -> Result<T, WorkerDown> {
    serde_wasm_bindgen::from_value(body).map_err(|_| WorkerDown)
}

type Listener = Closure<dyn Fn(MessageEvent)>;
const EVENTS: [&str; 2] = ["message", "error"];

/// One question in flight.
struct Call {
    worker: web_sys::Worker,
    ticket: u32,
    /// `None` means that the worker broke.
    replies: UnboundedReceiver<Option<Envelope>>,
    listener: Listener,
}

impl Call {
    fn start(kind: Worker, name: &str, body: &JsValue) -> Result<Self, WorkerDown> {
        let worker = running(kind)?;
        let ticket = bridge().next_ticket();
        let (sender, replies) = unbounded();
        let listener = Listener::new(move |event| _ = sender.unbounded_send(unless_broken(&event)));
        for event in EVENTS {
            _ = worker.add_event_listener_with_callback(event, listener.as_ref().unchecked_ref());
        }
        let call = Self {
            worker,
            ticket,
            replies,
            listener,
        };
        call.worker
            .post_message(&Envelope::seal(ticket, name, body))
            .map_err(|_| WorkerDown)?;
        Ok(call)
    }

    async fn answer(
        &mut self,
        on_progress: &mut dyn FnMut(JsValue),
    ) -> Result<JsValue, WorkerDown> {
        loop {
            let reply = self.replies.next().await.flatten().ok_or(WorkerDown)?;
            match reply.label.as_str() {
                ANSWER if reply.ticket == self.ticket => return Ok(reply.body),
                PROGRESS if reply.ticket == self.ticket => on_progress(reply.body),
                _ => {}
            }
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        _ = self
            .worker
            .post_message(&Envelope::seal(self.ticket, CANCEL, &JsValue::NULL));
        for event in EVENTS {
            _ = self
                .worker
                .remove_event_listener_with_callback(event, self.listener.as_ref().unchecked_ref());
        }
    }
}

/// An error event has no data, so it reads as broken too.
fn unless_broken(event: &MessageEvent) -> Option<Envelope> {
    Envelope::open(&event.data()).filter(|envelope| envelope.label != BROKEN)
}

fn running(kind: Worker) -> Result<web_sys::Worker, WorkerDown> {
    let (workers, name) = (bridge().workers(), JsValue::from(kind.name()));
    let existing = workers.get(&name);
    if existing.is_object() {
        return Ok(existing.unchecked_into());
    }
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    options.set_name(kind.name());
    let script = bridge().assets() + "worker.js";
    let worker = web_sys::Worker::new_with_options(&script, &options).map_err(|_| WorkerDown)?;
    workers.set(&name, &worker);
    let watched = worker.clone();
    let forget_if_broken = Listener::new(move |event| {
        if unless_broken(&event).is_none() && js_sys::Object::is(&workers.get(&name), &watched) {
            watched.terminate();
            workers.delete(&name);
        }
    })
    .into_js_value();
    for event in EVENTS {
        _ = worker.add_event_listener_with_callback(event, forget_if_broken.unchecked_ref());
    }
    Ok(worker)
}
