//! The people of a device. A person is an id, and a name is a label that a fact puts on it.
//!
//! Ids that bear the same name are one person. That one rule joins the people of two devices, the
//! names that earlier releases stored, and two people whom someone has merged.

mod facts;
mod pairs;
mod person;
mod roster;

pub use self::{
    facts::{Change, Claim, DeviceOwners, EMBLEMS, Label, PersonId, Who},
    pairs::PairRecord,
    person::Person,
    roster::People,
};
