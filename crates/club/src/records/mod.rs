//! What is stored beside the journal: small records that do change, each with a version.

mod choices;
mod record;
mod saved;
mod training_wheels;
pub mod version_1;
mod version_2;

pub use self::{
    choices::{EveryonesChoices, OwnChoices},
    record::{Record, Unreadable, decode, encode, key_of},
    saved::{LastPlayed, SavedRound},
    training_wheels::TrainingWheels,
};
