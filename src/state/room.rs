//! The room of live play that this tab is in. The play screen asks for one here, and `friend`,
//! which runs it, answers here.

use quatre_club::{GameId, Standing};
use quatre_engine::rules::{Move, Rules};
use quatre_page::route::RoomLink;

use crate::{platform::storage::StoredText, prelude::*};

/// Whether a friend may not have had a move, so that the next visit must load `friend` to send it again.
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
    /// The score between the two, with the host's wins first.
    pub standing: Standing,
    /// The rules that the player wants for a rematch, unless they only watch.
    pub next_rules: Option<Rules>,
    /// Takes the player's choice of those.
    pub choose_rules: Callback<Rules>,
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

/// The series that the list of friends shows, and that the history therefore need not.
pub fn listed_series() -> RwSignal<Vec<u64>> {
    #[derive(Clone, Copy, Default)]
    struct Listed(RwSignal<Vec<u64>>);
    lasting(Listed::default).0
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
