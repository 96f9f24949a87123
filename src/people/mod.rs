//! `#/people`: who plays on this device, and the ways to change them.

mod card;
mod last_change;
mod name_field;
mod options;
mod page;
mod words;

use quatre_club::{
    journal::Fact,
    people::{Label, Person, PersonId},
};

pub use self::page::PeoplePage;
use crate::{
    platform::random,
    prelude::*,
    state::{journal, people::everyone},
    ui::announcer::announce,
};

/// Records the label that `make` gives for the person `id`, from a fresh id.
fn relabel(id: PersonId, make: impl FnOnce(&Person, u64) -> Option<Label>) {
    untrack(|| {
        if let Some(label) = everyone(|people| make(people.get(id)?, random::seed())) {
            announce(&words::change(&label));
            journal::record(Fact::Label(label));
        }
    });
}
