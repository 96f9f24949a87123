use std::{cell::RefCell, collections::BTreeMap, marker::PhantomData, rc::Rc};

use futures::{
    FutureExt,
    future::{AbortHandle, LocalBoxFuture, abortable},
};
use quatre_messages::{
    Question,
    envelope::{ANSWER, BROKEN, CANCEL, Envelope, PROGRESS},
};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::MessageEvent;

use crate::scope;

type Handler = Box<dyn Fn(u32, JsValue) -> LocalBoxFuture<'static, ()>>;

/// Answers the page's questions, several at a time if they overlap.
///
/// A cancelled question's future is dropped at its next `await`. Work that must not stop halfway
/// belongs in a task of its own.
#[derive(Default)]
pub struct Server {
    handlers: BTreeMap<&'static str, Handler>,
    running: Rc<RefCell<BTreeMap<u32, AbortHandle>>>,
}

/// Sends the page the progress of one question.
pub struct Reporter<Q> {
    ticket: u32,
    question: PhantomData<Q>,
}

impl<Q: Question> Reporter<Q> {
    /// Sends `progress` now.
    pub fn report(&self, progress: &Q::Progress) {
        reply(self.ticket, PROGRESS, progress);
    }
}

impl Server {
    /// Answers questions of type `Q` with `answer`.
    #[must_use]
    pub fn on<Q, F>(mut self, answer: impl Fn(Q, Reporter<Q>) -> F + 'static) -> Self
    where
        Q: Question,
        F: Future<Output = Q::Answer> + 'static,
    {
        let handler = move |ticket, body| {
            let question =
                serde_wasm_bindgen::from_value(body).expect("the page is of the same release");
            let answer = answer(
                question,
                Reporter {
                    ticket,
                    question: PhantomData,
                },
            );
            async move { reply(ticket, ANSWER, &answer.await) }.boxed_local()
        };
        self.handlers.insert(Q::NAME, Box::new(handler));
        self
    }

    /// Listens for as long as the worker lives.
    pub fn serve(self) {
        std::panic::set_hook(Box::new(|panic| {
            web_sys::console::error_1(&panic.to_string().into());
            reply(0, BROKEN, &());
        }));
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            if let Some(envelope) = Envelope::open(&event.data()) {
                self.receive(envelope);
            }
        });
        scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    }

    fn receive(
        &self,
        Envelope {
            ticket,
            label,
            body,
        }: Envelope,
    ) {
        if label == CANCEL {
            if let Some(work) = self.running.borrow_mut().remove(&ticket) {
                work.abort();
            }
            return;
        }
        let handler = self
            .handlers
            .get(label.as_str())
            .expect("every question has a handler");
        let (work, handle) = abortable(handler(ticket, body));
        self.running.borrow_mut().insert(ticket, handle);
        let running = Rc::clone(&self.running);
        wasm_bindgen_futures::spawn_local(async move {
            _ = work.await;
            running.borrow_mut().remove(&ticket);
        });
    }
}

fn reply(ticket: u32, label: &str, body: &impl Serialize) {
    let body = serde_wasm_bindgen::to_value(body).expect("replies hold no integer over 53 bits");
    scope()
        .post_message(&Envelope::seal(ticket, label, &body))
        .expect("replies can be cloned");
}
