//! What the play screen and the bundle of live play say to each other.
//!
//! These messages cross the bridge beside [`PageEvent`](super::bridge::PageEvent) rather than in
//! it, so that the first load has only the writing of one kind and the reading of the other.

use leptos::prelude::document;
use quatre_club::{game::Round, route::RoomLink};
use quatre_engine::Column;
use serde::{Deserialize, Serialize};

/// What the play screen asks of the room.
#[derive(Serialize, Deserialize)]
pub enum RoomRequest {
    /// Opens a new room.
    Host,
    /// Enters this room, or stays in it, and tells its news.
    Enter(RoomLink),
    /// Plays in this column.
    Drop(Column),
    /// Leaves the room.
    Leave,
    /// Draws the controls in `#live`, which is new.
    Draw,
}

/// What the room has the play screen show.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomNews {
    /// The game on the board.
    pub round: Round,
    /// The host's wins and the guest's.
    pub wins: [u32; 2],
    /// What takes the place of the status line, unless it is empty.
    pub headline: String,
    /// What the friend's card says of their presence, unless it is empty.
    pub presence: String,
}

fn policy() -> Option<web_sys::Element> {
    document()
        .query_selector("meta[http-equiv][content*=' ws']")
        .ok()?
}

/// Whether the site's owner has left live play on.
pub fn has_relays() -> bool {
    policy().is_some()
}

/// The site's relays: those that its security policy allows, which no link can add to.
pub fn relays() -> Vec<String> {
    let policy = policy()
        .and_then(|meta| meta.get_attribute("content"))
        .unwrap_or_default();
    let sources = policy.split([' ', ';']);
    sources
        .filter(|source| source.starts_with("ws"))
        .map(str::to_owned)
        .collect()
}
