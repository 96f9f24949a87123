//! A room at one moment, and the game that it puts on the board.

use quatre_club::{
    Seat, Seats,
    game::{Forfeit, Origin, Round, SeriesEntry},
};
use quatre_room::{Connection, Invitation, Refusal, Role, RoomView};

#[derive(Clone, PartialEq)]
pub struct Shown {
    pub invitation: Invitation,
    pub view: RoomView,
    pub connection: Connection,
    pub friend_fault: Option<Refusal>,
}

impl Shown {
    /// Whether the host has yet to hear from anyone.
    pub fn awaits_guest(&self) -> bool {
        self.view.role == Some(Role::Host) && !self.view.friend_known
    }

    /// Whether something done here may not have reached the friend, so that a link should carry it.
    pub fn needs_letter(&self) -> bool {
        self.view.has_news
            && match self.connection {
                Connection::Connecting => false,
                Connection::Online => !self.view.friend_here && !self.awaits_guest(),
                Connection::Offline => true,
            }
    }

    /// The game on the board. The host is player 1 of the series on every device.
    pub fn round(&self) -> Round {
        let table = &self.view.table;
        let [host, guest] = Role::BOTH.map(|role| {
            let name = self.view.names[role as usize].clone();
            if self.view.role == Some(role) {
                Seat::Here(name)
            } else {
                Seat::Elsewhere(name)
            }
        });
        let first = table.colour(Role::Host);
        let id = self.invitation.game_id(table.number());
        let mut round = Round::between(id, Seats::new(first, host, guest), table.game.clone());
        round.origin = Origin::Room(self.invitation.to_string());
        round.assisted = table.take_backs > 0;
        round.forfeit = table
            .resigned
            .map(|loser| Forfeit::Resigned(table.colour(loser)));
        // Games are numbered from 1, which leaves 0 for their series.
        round.series = Some(SeriesEntry {
            id: self.invitation.game_id(0),
            first,
        });
        round
    }
}
