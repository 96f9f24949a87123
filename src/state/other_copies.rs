//! The offer to bring over the data of the game's other copies on this host. Some hosts give each
//! upload a new path, and the browser's storage is named after the path.

use crate::{
    platform::storage::{self, StorageCopy, StoredText},
    prelude::*,
};

/// `open` from when the offer is first made until it is answered, then `closed`.
const OFFER: StoredText = StoredText::of_device("other-copies");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Closed,
    Open,
    /// The history page has yet to act on it.
    Accepted,
}

fn signal() -> RwSignal<Offer> {
    lasting(|| {
        // A copy that is already in use is no successor to a neighbour that appears later.
        let is_new = || !StorageCopy(storage::scope()).has_results();
        if OFFER.get().is_none() && !storage::other_copies().is_empty() && is_new() {
            OFFER.set("open");
        }
        RwSignal::new(match OFFER.get().as_deref() {
            Some("open") => Offer::Open,
            _ => Offer::Closed,
        })
    })
}

/// Where the offer stands. A view or effect that asks follows the answer.
pub fn offer() -> Offer {
    signal().get()
}

/// Until [`close`], the offer comes back at the next visit.
pub fn accept() {
    signal().set(Offer::Accepted);
}

pub fn close() {
    OFFER.set("closed");
    signal().set(Offer::Closed);
}

/// Hides the offer for this visit. Returns whether it had been accepted.
pub fn take_acceptance() -> bool {
    let was_accepted = offer() == Offer::Accepted;
    if was_accepted {
        signal().set(Offer::Closed);
    }
    was_accepted
}
