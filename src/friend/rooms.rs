//! The rooms that this device has been in.

use std::cmp::Reverse;

use quatre_club::{people::PersonId, records::Record};
use quatre_room::{Invitation, Saved};

use super::visit::now;
use crate::{
    platform::storage::{self, StorageArea},
    state::rounds,
};

fn key(topic: &str) -> String {
    format!("{}:{topic}", Saved::NAME)
}

/// Every room whose invitation is known, from the latest. Dead ones are cleared away with their keys.
pub fn all() -> Vec<(Invitation, Saved)> {
    let of_games: Vec<Invitation> = rounds::all()
        .iter()
        .filter_map(|saved| saved.round.room()?.parse().ok())
        .collect();
    let mut rooms = Vec::new();
    for stored in StorageArea::Local.keys(&key("")) {
        let topic = stored.trim_start_matches(&key(""));
        let Some(saved) = (!topic.contains(':'))
            .then(|| storage::find_one::<Saved>(topic))
            .flatten()
        else {
            continue;
        };
        let invitation = saved.invitation.parse().ok().or_else(|| {
            of_games
                .iter()
                .copied()
                .find(|known| known.topic() == topic)
        });
        match (saved.is_dead(now().unix), invitation) {
            (true, Some(invitation)) => forget(invitation),
            (true, None) => storage::remove::<Saved>(&stored),
            (false, _) => rooms.extend(invitation.map(|invitation| (invitation, saved))),
        }
    }
    rooms.sort_by_key(|(_, saved)| Reverse(saved.touched));
    rooms
}

/// Which of the device's people has a game in progress in that room, perhaps from a backup.
pub fn player_of(invitation: Invitation) -> Option<PersonId> {
    let text = invitation.to_string();
    let mut games = rounds::all().into_iter().map(|saved| saved.round);
    let round = games.find(|round| round.room() == Some(&text))?;
    round.people[round.seats.own_side()? as usize]
}

/// Removes a room, with its key and its unfinished game. Its finished games stay in the journal.
pub fn forget(invitation: Invitation) {
    storage::remove::<Saved>(&key(&invitation.topic()));
    let text = invitation.to_string();
    let games = rounds::all()
        .into_iter()
        .filter(|saved| saved.round.room() == Some(&text));
    games.for_each(|saved| rounds::remove(saved.round.id));
}
