//! The room of live play that this tab is in. The play screen asks for one here, and `friend`,
//! which runs it, answers here.

use quatre_club::GameId;
use quatre_engine::rules::{Move, Rules};
use quatre_page::route::RoomLink;

use crate::{platform::storage::StoredText, prelude::*};

/// Whether a move may have been left unsent, so that the next visit must load `friend` to send it.
pub const MAY_HAVE_UNSENT: StoredText = StoredText::of_device("unsent");

#[derive(Clone, Default)]
pub enum Room {
    #[default]
    Outside,
    /// A new room is wanted, to invite a friend to.
    Opening(Rules),
    /// The room of this link is wanted.
    Entering(RoomLink),
    Inside(RoomNews),
}

/// What a room has the play screen show.
#[derive(Clone)]
pub struct RoomNews {
    /// The game that it has put on the board.
    pub game: GameId,
    /// The host's wins and the guest's.
    pub wins: [u32; 2],
    /// What takes the place of the status line.
    pub headline: Option<String>,
    /// What the friend's card says of their presence.
    pub presence: Option<String>,
    /// What the friend wants the person to notice, whatever they are looking at.
    pub call: Option<String>,
    /// Whether the last move has yet to reach a relay.
    pub is_unsent: bool,
    /// Takes each move, since only the room may change its game.
    pub play: Callback<Move>,
}

pub fn room() -> RwSignal<Room> {
    lasting(RwSignal::default)
}

pub fn is_wanted() -> bool {
    !matches!(*room().read(), Room::Outside)
}

/// Whether a link's room is awaited, so that the game on the board is about to change.
pub fn is_entering() -> bool {
    matches!(*room().read(), Room::Entering(_))
}

pub fn news() -> Option<RoomNews> {
    match &*room().read() {
        Room::Inside(news) => Some(news.clone()),
        _ => None,
    }
}

/// The site's relays: those that its security policy allows, which no link can add to. With none,
/// the site's owner has switched live play off.
pub fn relays() -> Vec<String> {
    let policy = document().query_selector("meta[http-equiv]").ok().flatten();
    let policy = policy
        .and_then(|meta| meta.get_attribute("content"))
        .unwrap_or_default();
    let sources = policy.split([' ', ';']);
    sources
        .filter(|source| source.starts_with("ws"))
        .map(str::to_owned)
        .collect()
}
