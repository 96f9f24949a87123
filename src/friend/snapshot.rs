//! A room at one moment, and the game that it puts on the board.

use quatre_club::{
    Seat, Seats, Standing,
    game::{Forfeit, Origin, Round, SeriesEntry},
    people::{Meeting, PersonId},
};
use quatre_room::{Connection, Invitation, Presence, Refusal, Role, RoomView, TakeBack};

#[derive(Clone, PartialEq)]
pub struct RoomSnapshot {
    pub invitation: Invitation,
    pub view: RoomView,
    /// Which of the device's people has the seat.
    pub person: Option<PersonId>,
    pub connection: Connection,
    /// Whether something done here has yet to reach a relay.
    pub is_unsent: bool,
    pub friend_fault: Option<Refusal>,
}

impl RoomSnapshot {
    /// A room that has no connection yet.
    pub const fn at_rest(invitation: Invitation, view: RoomView, person: Option<PersonId>) -> Self {
        Self {
            invitation,
            view,
            person,
            connection: Connection::Connecting,
            is_unsent: false,
            friend_fault: None,
        }
    }

    /// Whether something done here may not have reached the friend, so that a link should carry it.
    pub fn needs_letter(&self) -> bool {
        self.view.has_news
            && match self.connection {
                Connection::Connecting => false,
                Connection::Online => {
                    self.view.presence == Presence::Away && self.view.friend_known
                }
                Connection::Waiting => self.is_unsent,
                Connection::Offline | Connection::WrongClock => true,
            }
    }

    /// Whether the free seat is on offer. To someone who comes back to a game from another device, a
    /// room that the relays have forgotten only looks new.
    pub fn is_invited(&self) -> bool {
        self.view.standing == quatre_room::Standing::Invited
            && (self.view.has_heard || self.person.is_none())
    }

    /// Whether the last thing done here was a move.
    pub fn has_just_moved(&self) -> bool {
        let (view, game) = (&self.view, &self.view.table.game);
        game.ply() > 0
            && view.role() == Some(view.table.role(game.turn().opponent()))
            && view.table.resigned.is_none()
            && view.rematch_asked_by.is_none()
            && !view.resigning
            && !matches!(view.take_back, TakeBack::Asked | TakeBack::Granted)
    }

    /// The id of the room's series. Games are numbered from 1, which leaves it 0.
    pub fn series(&self) -> u64 {
        self.invitation.game_id(0)
    }

    /// The room's score, with the wins of `role` first.
    pub fn standing(&self, role: Role) -> Standing {
        let score = self.view.counted_table().score().map(u32::from);
        Standing {
            wins: [score[role as usize], score[role.other() as usize]],
            draws: score[2],
        }
    }

    /// What the room adds to the record against its friend, once a player has one.
    pub fn meeting(&self) -> Option<Meeting> {
        let role = self.view.role().filter(|_| !self.view.awaits_guest())?;
        let friend = role.other() as usize;
        Some(Meeting {
            series: Some(self.series()),
            id: self.view.people[friend],
            name: self.view.names[friend].clone(),
            standing: self.standing(role),
        })
    }

    /// The game on the board. The host is player 1 of the series on every device.
    pub fn round(&self) -> Round {
        let table = self.view.counted_table();
        let [host, guest] = Role::BOTH.map(|role| {
            let name = self.view.names[role as usize].clone();
            if self.view.role() == Some(role) {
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
        if let Some(side) = round.seats.own_side() {
            round.people[side as usize] = self.person;
        }
        round.series = Some(SeriesEntry {
            id: self.series(),
            first,
        });
        round
    }
}
