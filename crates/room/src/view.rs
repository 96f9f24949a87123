//! What a room shows.

use quatre_club::{Name, people::PersonId};
use quatre_engine::rules::Rules;

use crate::{
    agreement::{Agreement, Role},
    keys::Author,
    presence::Presence,
    room::Action,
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
    /// The host's id and the guest's, each from their own device. Only a player sees them.
    pub people: [Option<PersonId>; 2],
    /// Whether this device plays a game, or waits for the friend to see its ending or to answer a request.
    pub is_in_progress: bool,
    /// Whether anything has ever come from another device.
    pub has_heard: bool,
    /// Whether this device sat in a seat that another one now has.
    pub has_lost_seat: bool,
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
    /// The rules that this player wants for a rematch.
    pub next_rules: Rules,
    /// The rules of the rematch that the friend offers, if they do.
    pub friends_offer: Option<Rules>,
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

    /// The table to show and to count. A resignation out of turn is on it at once, since the friend may
    /// not write it down for days. If the friend has ended the game meanwhile, that ending replaces it.
    pub fn counted_table(&self) -> Agreement {
        let resigned = self
            .role()
            .filter(|_| self.resigning)
            .or(self.table.resigned);
        Agreement {
            resigned,
            ..self.table.clone()
        }
    }

    /// Whether this is the host, who has yet to hear from a guest.
    pub fn awaits_guest(&self) -> bool {
        self.role() == Some(Role::Host) && !self.friend_known
    }

    /// Whether it is up to this player to move or to answer.
    pub fn awaits_player(&self) -> bool {
        self.may_move
            || self.seat_request.is_some()
            || self.take_back == TakeBack::ToAnswer
            || self.offer_to_answer().is_some()
    }

    /// The rules of the friend's offer of a rematch, unless this player has accepted it.
    pub fn offer_to_answer(&self) -> Option<Rules> {
        let has_offered = self.rematch_asked_by == self.role();
        self.friends_offer
            .filter(|&rules| !has_offered || rules != self.next_rules)
    }

    /// Accepts the friend's offer of a rematch, or else makes one. It is for a game that is over.
    pub fn rematch(&self) -> Action {
        Action::Rematch(self.friends_offer.unwrap_or(self.next_rules))
    }

    /// Whether this player has asked for a take-back or a rematch, and still waits.
    pub fn may_withdraw(&self) -> bool {
        self.take_back == TakeBack::Asked
            || self
                .rematch_asked_by
                .is_some_and(|role| Some(role) == self.role())
    }
}
