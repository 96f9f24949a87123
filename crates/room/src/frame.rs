//! The texts exchanged with a relay, as NIP-01 defines them.

use serde_json::{Value, json};

use crate::{
    event::{Event, KIND},
    refusal::{MAX_MESSAGE_BYTES, Refusal},
};

const SUBSCRIPTION: &str = "room";

/// What a relay says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    /// `EVENT`: an event, not yet checked.
    Event(Box<Event>),
    /// `EOSE`: the stored events have all been sent, and those that follow are new.
    EndOfStored,
    /// `OK`: the answer to an event that was sent.
    Receipt {
        /// Whether the relay now has the event.
        accepted: bool,
    },
    /// `CLOSED`: the relay refuses the subscription, or has ended it.
    Closed,
    /// `NOTICE`, `AUTH`, or something newer. None needs an answer.
    Other,
}

impl Frame {
    /// Reads one WebSocket message.
    ///
    /// # Errors
    ///
    /// If it is too large or malformed.
    ///
    /// ```
    /// use quatre_room::Frame;
    ///
    /// let refused = r#"["OK","1f","false","rate-limited: slow down"]"#;
    /// assert!(Frame::parse(refused).is_err());
    /// assert_eq!(Frame::parse(r#"["EOSE","room"]"#), Ok(Frame::EndOfStored));
    /// ```
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_MESSAGE_BYTES {
            return Err(Refusal::TooLarge);
        }
        let parts: Vec<Value> = serde_json::from_str(text).or(Err(Refusal::Malformed))?;
        let (name, rest) = parts.split_first().ok_or(Refusal::Malformed)?;
        match (name.as_str(), rest) {
            (Some("EVENT"), [_, event, ..]) => serde::Deserialize::deserialize(event)
                .map(Self::Event)
                .or(Err(Refusal::Malformed)),
            // The id is not read: some relays leave it out of a refusal.
            (Some("OK"), [_, Value::Bool(accepted), reason @ ..]) => {
                let reason = reason.first().and_then(Value::as_str).unwrap_or_default();
                Ok(Self::Receipt {
                    accepted: *accepted || reason.starts_with("duplicate:"),
                })
            }
            (Some("EOSE"), _) => Ok(Self::EndOfStored),
            (Some("CLOSED"), _) => Ok(Self::Closed),
            (Some("EVENT" | "OK") | None, _) => Err(Refusal::Malformed),
            _ => Ok(Self::Other),
        }
    }
}

/// Asks for a room's events. It names no time, since the two players' clocks may differ.
pub(crate) fn subscribe(topic: &str) -> String {
    json!(["REQ", SUBSCRIPTION, { "kinds": [KIND], "#d": [topic] }]).to_string()
}

/// Publishes `event`.
pub(crate) fn publish(event: &Event) -> String {
    serde_json::to_string(&("EVENT", event)).expect("an event has only plain fields")
}
