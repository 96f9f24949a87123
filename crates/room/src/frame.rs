//! The texts exchanged with a relay, as NIP-01 defines them.

use serde_json::{Value, json};

use crate::{
    event::Event,
    invitation::Invitation,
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
    /// `OK`: the answer to the event of this id. Some relays leave the id out of a refusal.
    Receipt(Option<[u8; 32]>, Receipt),
    /// `CLOSED`: the relay refuses the subscription, or has ended it, for this reason.
    Closed(Receipt),
    /// `NOTICE`, `AUTH`, or something newer. None needs an answer.
    Other,
}

/// What a relay did with an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    /// It has it.
    Accepted,
    /// It keeps another event of the same author, which is dated no earlier.
    Replaced,
    /// It wants fewer events.
    RateLimited,
    /// It wants none: this address, key or kind is unwelcome, or must first pay or work.
    Unwelcome,
    /// It finds the event's date too far from its own.
    WrongDate,
    /// It failed for another reason.
    Failed,
}

impl Receipt {
    fn of(is_accepted: bool, reason: Option<&Value>) -> Self {
        let reason = reason
            .and_then(Value::as_str)
            .unwrap_or_default()
            .to_ascii_lowercase();
        let mentions = |words: &[&str]| words.iter().any(|word| reason.contains(word));
        match reason.split(':').next() {
            _ if is_accepted => Self::Accepted,
            Some("duplicate") => Self::Accepted,
            Some("replaced") => Self::Replaced,
            // NIP-01 has no prefix for a wrong date or for a ban, and each relay has its own words.
            _ if mentions(&[
                "created_at",
                "creation date",
                "timestamp",
                "future",
                "too old",
                "expired",
            ]) =>
            {
                Self::WrongDate
            }
            _ if mentions(&["banned"]) => Self::Unwelcome,
            Some("ban" | "blocked" | "restricted" | "pow" | "auth-required") => Self::Unwelcome,
            Some("rate-limited") => Self::RateLimited,
            _ => Self::Failed,
        }
    }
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
            (Some("OK"), [id, Value::Bool(accepted), reason @ ..]) => {
                let id = hex::serde::deserialize(id).ok();
                Ok(Self::Receipt(id, Receipt::of(*accepted, reason.first())))
            }
            (Some("EOSE"), _) => Ok(Self::EndOfStored),
            (Some("CLOSED"), _) => Ok(Self::Closed(Receipt::of(false, rest.get(1)))),
            (Some("EVENT" | "OK") | None, _) => Err(Refusal::Malformed),
            _ => Ok(Self::Other),
        }
    }
}

/// Asks for a room's events. It names no time, since the two players' clocks may differ.
pub(crate) fn subscribe(invitation: &Invitation) -> String {
    json!(["REQ", SUBSCRIPTION, { "kinds": [invitation.kind()], "#d": [invitation.topic()] }])
        .to_string()
}

/// Publishes `event`.
pub(crate) fn publish(event: &Event) -> String {
    serde_json::to_string(&("EVENT", event)).expect("an event has only plain fields")
}
