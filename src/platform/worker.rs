//! The page's end of the messages to its workers.

use std::cell::Cell;

use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, unbounded},
};
use quatre_messages::{
    Question, Worker,
    envelope::{ANSWER, CANCEL, Envelope, PROGRESS},
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};
use web_sys::MessageEvent;

use super::load_failure::{self, LoadFailure};

#[wasm_bindgen(raw_module = "./site/assets.js")]
extern "C" {
    /// The worker of this name, started if need be. If it cannot load or crashes, it fires `down`
    /// with the likely cause.
    #[wasm_bindgen(catch)]
    fn worker(name: &str) -> Result<web_sys::Worker, JsValue>;
}

thread_local! {
    static LAST_TICKET: Cell<u32> = const { Cell::new(0) };
}

/// The worker could not load, or it crashed: [`load_failure::latest`] says
/// why. Asking again starts a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerDown;

/// Starts downloading a worker that will soon be asked. If that fails, the question tries again.
pub fn prepare(kind: Worker) {
    _ = worker(kind.name());
}

/// Asks a worker, starting it if need be. Dropping the future cancels the work.
pub async fn ask<Q: Question>(question: &Q) -> Result<Q::Answer, WorkerDown> {
    let mut call = Call::start(Q::WORKER, Q::NAME, &encode(question)?)?;
    decode(call.answer(&mut |_| ()).await?)
}

/// [`ask`], calling `on_progress` with each report on the way.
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
const EVENTS: [&str; 2] = ["message", "down"];

/// One question in flight.
struct Call {
    worker: web_sys::Worker,
    ticket: u32,
    /// The worker's messages, or why it broke.
    replies: UnboundedReceiver<Result<Envelope, LoadFailure>>,
    listener: Listener,
}

impl Call {
    fn start(kind: Worker, name: &str, body: &JsValue) -> Result<Self, WorkerDown> {
        let worker = worker(kind.name()).map_err(|_| WorkerDown)?;
        let ticket = LAST_TICKET.get() + 1;
        LAST_TICKET.set(ticket);
        let (sender, replies) = unbounded();
        let listener = Listener::new(move |event: MessageEvent| {
            let data = event.data();
            _ = sender
                .unbounded_send(Envelope::open(&data).ok_or_else(|| LoadFailure::named(&data)));
        });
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
            let reply = match self.replies.next().await.ok_or(WorkerDown)? {
                Ok(reply) => reply,
                Err(suspect) => {
                    load_failure::report(suspect).await;
                    return Err(WorkerDown);
                }
            };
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
