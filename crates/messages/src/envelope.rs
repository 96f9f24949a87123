//! A message on the wire: the array `[ticket, label, body]`.
//!
//! From the page, the label is a question's name or [`CANCEL`]. From a worker it is [`PROGRESS`],
//! [`ANSWER`] or [`BROKEN`]; its very first message, `started`, only shows that it has arrived.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

/// The page no longer wants the answer.
pub const CANCEL: &str = "cancel";
/// The body is the question's progress.
pub const PROGRESS: &str = "progress";
/// The body is the question's answer.
pub const ANSWER: &str = "answer";
/// The worker cannot go on, whatever the ticket. `site/worker.js` sends it too, with the likely
/// cause as its body, and `site/assets.js` acts on it.
pub const BROKEN: &str = "broken";

/// A message between the page and a worker.
pub struct Envelope {
    /// Ties replies to their question.
    pub ticket: u32,
    /// What the body is.
    pub label: String,
    /// A question, its progress or its answer.
    pub body: JsValue,
}

impl Envelope {
    /// Packs a message for `postMessage`.
    pub fn seal(ticket: u32, label: &str, body: &JsValue) -> JsValue {
        Array::of3(&ticket.into(), &label.into(), body).into()
    }

    /// Unpacks what [`seal`](Self::seal) packed.
    pub fn open(message: &JsValue) -> Option<Self> {
        let parts = message.dyn_ref::<Array>()?;
        Some(Self {
            ticket: parts.get(0).as_f64()? as u32,
            label: parts.get(1).as_string()?,
            body: parts.get(2),
        })
    }
}
