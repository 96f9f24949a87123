//! The people of a device. A person is an id, and a name is a label that a fact puts on it.
//!
//! Two ids are one person only while a [`Merge`] joins them.

mod changes;
mod facts;
mod friends;
mod merges;
mod ownership;
mod person;
mod roster;
mod standings;
mod upgrade;

pub use self::{
    facts::{Change, Claim, DeviceOwners, EMBLEMS, Gift, Label, Merge, PersonId, Who, told_apart},
    friends::{Friend, Meeting},
    merges::as_named,
    person::{Person, Profile},
    roster::People,
    standings::{PairRecord, Rival},
};
