//! What a device keeps of a room between visits.

use chacha20::ChaCha20Rng;
use quatre_club::{people::PersonId, records::Record};
use quatre_engine::rules::Rules;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    event::LIFETIME,
    invitation::Invitation,
    keys::{Author, SeatKey},
    room::Room,
    statement::Statement,
    view::RoomView,
};

/// A device's key for a room, and all that it knows of the room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub(crate) key: SeatKey,
    /// The `created_at` of the last event made.
    pub(crate) stamp: u64,
    pub(crate) memory: Vec<(Author, Statement)>,
    /// The way back into the room. A release that did not list rooms left it empty.
    #[serde(default)]
    pub invitation: String,
    /// Which of the device's people has the seat.
    #[serde(default)]
    pub person: Option<PersonId>,
    /// When either player last did something in the room, in Unix seconds.
    #[serde(default)]
    pub touched: u64,
    /// The serial of the last statement that was more than a heartbeat, and of the last that a relay accepted.
    #[serde(default)]
    pub(crate) news: u32,
    #[serde(default)]
    pub(crate) delivered: u32,
}

impl Record for Saved {
    const NAME: &'static str = "room";
}

impl Saved {
    /// Opens a new room as its host. `seed` must come from a secure source.
    pub fn host(rules: Rules, seed: [u8; 32]) -> (Invitation, Self) {
        let mut rng = ChaCha20Rng::from_seed(seed);
        let key = SeatKey::new(&mut rng);
        (
            Invitation::new(key.author(), rules, &mut rng),
            Self::new(key),
        )
    }

    /// Starts a first visit to someone else's room. `seed` must come from a secure source.
    pub fn visitor(seed: [u8; 32]) -> Self {
        Self::new(SeatKey::new(&mut ChaCha20Rng::from_seed(seed)))
    }

    fn new(key: SeatKey) -> Self {
        Self {
            key,
            stamp: 0,
            memory: Vec::new(),
            invitation: String::new(),
            person: None,
            touched: 0,
            news: 0,
            delivered: 0,
        }
    }

    /// Takes the later of each counter, from what another tab has stored.
    pub(crate) fn catch_up(&mut self, other: &Self) {
        self.stamp = self.stamp.max(other.stamp);
        self.touched = self.touched.max(other.touched);
        self.news = self.news.max(other.news);
        self.delivered = self.delivered.max(other.delivered);
        self.person = other.person.or(self.person);
    }

    /// The room as this device last knew it.
    pub fn view(&self, invitation: Invitation) -> RoomView {
        let mut room = Room::new(invitation, self.key.author());
        room.recall(&self.memory, 0);
        room.view(0)
    }

    /// Whether something done here has yet to reach a relay.
    pub const fn is_undelivered(&self) -> bool {
        self.delivered < self.news
    }

    /// Whether the relays may be contacted without the room being opened, given its `view`. A game
    /// that has been left for twice as long as relays keep a move is no longer in progress.
    pub fn is_active(&self, view: &RoomView, now: u64) -> bool {
        let is_awaited = view.is_in_progress || (view.has_news && self.is_undelivered());
        is_awaited && now <= self.touched.saturating_add(2 * LIFETIME)
    }

    /// Whether nothing can come of the room any more: this device never played anyone in it, and
    /// the relays have dropped its last event and any answer to it. `now` is in Unix seconds.
    pub fn is_dead(&self, now: u64) -> bool {
        let has_met = match self.invitation.parse() {
            Ok(invitation) => self.view(invitation).friend_known,
            Err(_) => self.memory.len() > 1,
        };
        // Earlier releases kept only the date of the last event.
        let last = if self.touched > 0 {
            self.touched
        } else {
            self.stamp
        };
        !has_met && last > 0 && now > last.saturating_add(2 * LIFETIME)
    }

    /// This device's key for the room.
    pub fn key(&self) -> &SeatKey {
        &self.key
    }
}
