//! The page's end of the messages. Both bundles share one worker of each kind.

use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, unbounded},
};
use quatre_messages::{
    Question, Worker,
    envelope::{ANSWER, CANCEL, Envelope, PROGRESS},
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::MessageEvent;

use super::bridge::bridge;

/// The worker could not load, or it crashed: [`obstacle::latest`](super::obstacle::latest) says
/// why. Asking again starts a new one.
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
/// `down` has no data, so it opens as no envelope.
const EVENTS: [&str; 2] = ["message", "down"];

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
        let worker = bridge().worker(kind.name()).map_err(|_| WorkerDown)?;
        let ticket = bridge().next_ticket();
        let (sender, replies) = unbounded();
        let listener = Listener::new(move |event: MessageEvent| {
            _ = sender.unbounded_send(Envelope::open(&event.data()));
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
