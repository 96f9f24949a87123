//! What a room shows.

use quatre_club::Name;

use crate::{
    agreement::{Agreement, Role},
    keys::Author,
    presence::Presence,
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

/// What a device is to a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// It may take the guest's seat, which is free.
    #[default]
    Invited,
    /// It has this seat.
    Seated(Role),
    /// Other browsers have both seats.
    Watching,
    /// It has asked for this seat, and waits for the other player's answer.
    Asking(Role),
    /// That answer was no.
    Refused,
}

/// A room as one device sees it at one moment. "The friend" is the other player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomView {
    /// Whether this device has a seat.
    pub standing: Standing,
    /// The series and the game.
    pub table: Agreement,
    /// The host's name and the guest's, empty when not given.
    pub names: [Name; 2],
    /// Whether anything has ever come from the friend.
    pub friend_known: bool,
    /// Whether the friend has the room open.
    pub presence: Presence,
    /// Whether the friend has yet to act on something done here.
    pub has_news: bool,
    /// Whether this player may drop a disc.
    pub may_move: bool,
    /// Whether this player may resign.
    pub may_resign: bool,
    /// Whether this player may free the guest's seat.
    pub may_free_seat: bool,
    /// The browser that asks for the friend's seat, which this player must answer.
    pub seat_request: Option<Author>,
    /// This player has resigned out of turn, and the friend's device has yet to write it down.
    pub resigning: bool,
    /// Where a take-back stands.
    pub take_back: TakeBack,
    /// Who has asked for a rematch that the other has yet to accept.
    pub rematch_asked_by: Option<Role>,
    /// The last reaction, for a few seconds after it was made.
    pub reaction: Option<(Role, Reaction)>,
}

impl RoomView {
    /// This device's seat, if it has one.
    pub const fn role(&self) -> Option<Role> {
        match self.standing {
            Standing::Seated(role) => Some(role),
            _ => None,
        }
    }

    /// Whether this is the host, who has yet to hear from a guest.
    pub fn awaits_guest(&self) -> bool {
        self.role() == Some(Role::Host) && !self.friend_known
    }

    /// Whether this player has asked for a take-back or a rematch, and still waits.
    pub fn may_withdraw(&self) -> bool {
        self.take_back == TakeBack::Asked
            || self
                .rematch_asked_by
                .is_some_and(|role| Some(role) == self.role())
    }
}
