//! What a device keeps of a room between visits.

use chacha20::ChaCha20Rng;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    invitation::Invitation,
    keys::{Author, SeatKey},
    statement::Statement,
};

const VERSION: u32 = 1;

/// A device's key for a room, and all that it knows of the room.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    version: u32,
    pub(crate) key: SeatKey,
    /// The `created_at` of the last event made.
    pub(crate) stamp: u64,
    pub(crate) memory: Vec<(Author, Statement)>,
}

/// Why a text is not a saved room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SavedError {
    /// It cannot be read.
    #[error("the saved room is damaged")]
    Damaged,
    /// A later release wrote it.
    #[error("the saved room is of a newer version")]
    Newer,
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
        Self {
            version: VERSION,
            key,
            stamp,
            memory,
        }
    }

    /// This device's key for the room.
    pub fn key(&self) -> &SeatKey {
        &self.key
    }

    /// When this device last spoke in the room, in Unix seconds, or 0 if it never has.
    pub fn last_spoke(&self) -> u64 {
        self.stamp
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a saved room has only plain fields")
    }

    /// Reads what [`Self::to_json`] wrote.
    ///
    /// # Errors
    ///
    /// If the text is damaged, or of a newer version.
    pub fn from_json(json: &str) -> Result<Self, SavedError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        match serde_json::from_str(json) {
            Ok(Header { version: VERSION }) => {
                serde_json::from_str(json).or(Err(SavedError::Damaged))
            }
            Ok(Header { version }) if version > VERSION => Err(SavedError::Newer),
            _ => Err(SavedError::Damaged),
        }
    }
}
