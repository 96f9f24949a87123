//! The device's rooms, gathered by friend.

use std::cmp::Reverse;

use quatre_club::{
    game::Round,
    people::{Friend, PersonId},
};
use quatre_room::{Invitation, Role, Standing};

use super::{rooms, snapshot::RoomSnapshot};
use crate::state::people::{self, everyone};

/// One of the device's people, and their rooms with one friend or with nobody yet.
pub struct Group {
    pub person: PersonId,
    pub friend: Option<Friend>,
    /// The room that most needs the person comes first.
    pub rooms: Vec<RoomSnapshot>,
}

/// A game in progress that a backup brought without its seat.
pub struct Seatless {
    pub invitation: Invitation,
    pub round: Round,
    pub person: PersonId,
    pub friend: Option<Friend>,
}

/// The rooms in which the device has a seat, or has asked for one, from the latest.
pub fn own_rooms() -> Vec<RoomSnapshot> {
    let rooms = rooms::all()
        .into_iter()
        .map(|(invitation, saved)| RoomSnapshot {
            is_unsent: saved.is_undelivered(),
            ..RoomSnapshot::at_rest(invitation, saved.view(invitation), saved.person)
        });
    rooms
        .filter(|room| {
            matches!(
                room.view.standing,
                Standing::Seated(_) | Standing::Asking(_)
            )
        })
        .collect()
}

fn owner(room: &RoomSnapshot) -> PersonId {
    everyone(|people| people.main_id(room.person.unwrap_or_default()))
}

fn friends_of(person: PersonId, rooms: &[RoomSnapshot]) -> Vec<Friend> {
    let theirs = rooms.iter().filter(|room| owner(room) == person);
    let meetings = Vec::from_iter(theirs.filter_map(RoomSnapshot::meeting));
    people::person(person, |person| person.friends(&meetings))
}

/// The live games of `person`, or of anyone, that are in none of the device's `rooms`.
pub fn seatless(person: Option<PersonId>, rooms: &[RoomSnapshot]) -> Vec<Seatless> {
    let of_round = |round: Round| {
        let invitation: Invitation = round.room()?.parse().ok()?;
        if rooms.iter().any(|room| room.invitation == invitation) {
            return None;
        }
        let side = round.seats.own_side()?;
        let person =
            everyone(|people| people.main_id(round.people[side as usize].unwrap_or_default()));
        let (friends, name) = (
            friends_of(person, rooms),
            round.seats[side.opponent()].name(),
        );
        let has_series = |friend: &&Friend| friend.series.contains(&invitation.game_id(0));
        // In a room's first game, only the name says who the friend is.
        let is_namesake =
            |friend: &&Friend| name.is_some_and(|name| name.key() == friend.name.key());
        let friend = (friends.iter().find(has_series)).or_else(|| friends.iter().find(is_namesake));
        Some(Seatless {
            invitation,
            person,
            friend: friend.cloned(),
            round,
        })
    };
    let unfinished = people::unfinished_of(person).into_iter();
    Vec::from_iter(unfinished.filter_map(|saved| of_round(saved.round)))
}

/// A group for each friend of each person, one for all their unanswered invitations, and one for each request for a seat.
pub fn groups(rooms: Vec<RoomSnapshot>) -> Vec<Group> {
    let friend_in = |room: &RoomSnapshot| {
        friends_of(owner(room), &rooms)
            .into_iter()
            .find(|friend| friend.series.contains(&room.series()))
    };
    let mut groups: Vec<Group> = Vec::new();
    for room in &rooms {
        let (person, friend) = (owner(room), room.meeting().and_then(|_| friend_in(room)));
        let are_unanswered =
            |other: &RoomSnapshot| room.view.awaits_guest() && other.view.awaits_guest();
        let is_its = |group: &&mut Group| {
            group.person == person
                && group.friend == friend
                && (friend.is_some() || are_unanswered(&group.rooms[0]))
        };
        match groups.iter_mut().find(is_its) {
            Some(group) => group.rooms.push(room.clone()),
            None => groups.push(Group {
                person,
                friend,
                rooms: vec![room.clone()],
            }),
        }
    }
    for group in groups.iter_mut().filter(|group| group.friend.is_some()) {
        group.rooms.sort_by_key(|room| {
            // Of two games in progress, both players must come to the same one.
            let shared_order = room.view.is_in_progress.then(|| room.series());
            Reverse((room.view.awaits_player(), shared_order))
        });
    }
    groups
}

/// The score between the two players of `shown`, over all their rooms, with the host's wins first.
pub fn standing(shown: &RoomSnapshot) -> quatre_club::Standing {
    let mut rooms = own_rooms();
    rooms.retain(|room| room.invitation != shown.invitation);
    rooms.insert(0, shown.clone());
    let Some(Friend { mut standing, .. }) = groups(rooms).swap_remove(0).friend else {
        return shown.standing(Role::Host);
    };
    if shown.view.role() == Some(Role::Guest) {
        standing.wins.reverse();
    }
    standing
}
