//! What a room shows.

use quatre_club::Name;

use crate::{
    agreement::{Agreement, Role},
    statement::Reaction,
};

/// Where a take-back stands, for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TakeBack {
    /// There is no move to take back.
    #[default]
    Unavailable,
    /// This player may ask for one.
    Available,
    /// This player has asked, and waits.
    Asked,
    /// This player asked, and the other said no.
    Declined,
    /// The other player asks, and this one must answer.
    ToAnswer,
    /// This player said yes, and the other's device has yet to hear it.
    Granted,
}

/// A room as one device sees it at one moment. "The friend" is the other player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomView {
    /// This device's seat. A watcher has none.
    pub role: Option<Role>,
    /// The series and the game.
    pub table: Agreement,
    /// The host's name and the guest's, empty when not given.
    pub names: [Name; 2],
    /// Whether anything has ever come from the friend.
    pub friend_known: bool,
    /// Whether the friend has the room open.
    pub friend_here: bool,
    /// Whether the friend has yet to act on something done here.
    pub has_news: bool,
    /// Whether this player may drop a disc.
    pub may_move: bool,
    /// Whether this player may resign.
    pub may_resign: bool,
    /// This player has resigned out of turn, and the friend's device has yet to write it down.
    pub resigning: bool,
    /// Where a take-back stands.
    pub take_back: TakeBack,
    /// Who has asked for a rematch that the other has yet to accept.
    pub rematch_asked_by: Option<Role>,
    /// The last reaction, for a few seconds after it was made.
    pub reaction: Option<(Role, Reaction)>,
}
