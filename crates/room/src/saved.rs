//! What a device keeps of a room between visits.

use chacha20::ChaCha20Rng;
use quatre_club::records::Record;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    invitation::Invitation,
    keys::{Author, SeatKey},
    statement::Statement,
};

/// A device's key for a room, and all that it knows of the room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    key: SeatKey,
    /// The `created_at` of the last event made.
    pub(crate) stamp: u64,
    pub(crate) memory: Vec<(Author, Statement)>,
}

impl Record for Saved {
    const NAME: &'static str = "room";
}

impl Saved {
    /// Opens a new room as its host. `seed` must come from a secure source.
    pub fn host(seed: [u8; 32]) -> (Invitation, Self) {
        let mut rng = ChaCha20Rng::from_seed(seed);
        let key = SeatKey::new(&mut rng);
        (
            Invitation::new(key.author(), &mut rng),
            Self::new(key, 0, Vec::new()),
        )
    }

    /// Starts a first visit to someone else's room. `seed` must come from a secure source.
    pub fn visitor(seed: [u8; 32]) -> Self {
        Self::new(
            SeatKey::new(&mut ChaCha20Rng::from_seed(seed)),
            0,
            Vec::new(),
        )
    }

    pub(crate) fn new(key: SeatKey, stamp: u64, memory: Vec<(Author, Statement)>) -> Self {
        Self { key, stamp, memory }
    }

    /// This device's key for the room.
    pub fn key(&self) -> &SeatKey {
        &self.key
    }
}
