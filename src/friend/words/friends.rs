//! The list of friends, among the games.

use quatre_club::people::{Friend, PersonId};
use quatre_engine::Player;
use quatre_room::{Standing, TakeBack};

use crate::{
    friend::friends::{Group, Seatless},
    i18n::{Text, players, plural_s, text},
    prelude::*,
    state::people,
};

pub const FORGET: Text = text("Retirer de la liste", "Remove from the list");
pub const FORGET_QUESTION: Text = text("Retirer de la liste\u{202f}?", "Remove from the list?");
pub const FORGET_DETAIL: Text = text(
    "Cet appareil perd sa place dans toutes les parties en cours de cette ligne. Les parties terminées restent.",
    "This device loses its seat in every game in progress on this row. Finished games stay.",
);
pub const FORGET_YES: Text = text("Oui, retirer", "Yes, remove");

#[derive(Clone, PartialEq)]
pub struct Row {
    pub friend: String,
    /// The side to move, unless the game is over.
    pub side: Option<Player>,
    /// What there is to do, as far as is known.
    pub state: String,
    pub score: String,
}

/// The row of `group`. It names its person if the list `is_for_several`.
pub fn row(group: &Group, is_for_several: bool) -> Row {
    let (shown, view) = (&group.rooms[0], &group.rooms[0].view);
    let person = is_for_several.then(|| name_of(group.person));
    if view.awaits_guest() && view.seat_request.is_none() {
        return unanswered(group.rooms.len(), person);
    }
    let state = match view.standing {
        Standing::Asking(_) => text("Place demandée", "Seat asked for"),
        _ if view.seat_request.is_some() || view.take_back == TakeBack::ToAnswer => {
            text("Attend votre réponse", "Waiting for your answer")
        }
        _ if shown.is_unsent && view.has_news => text("Envoi en attente", "Not sent yet"),
        _ if view.may_move => text("À vous de jouer", "Your turn"),
        _ if view.resigning => text("Vous avez abandonné", "You resigned"),
        _ if view.table.outcome().is_none() => text("À son tour", "Their turn"),
        _ if view.offer_to_answer().is_some() => {
            text("Propose une revanche\u{202f}!", "Wants a rematch!")
        }
        _ if view.may_withdraw() => text("Revanche proposée", "Rematch offered"),
        _ => text("Rejouer", "Play again"),
    };
    let games = group
        .rooms
        .iter()
        .filter(|room| room.round().outcome().is_none())
        .count();
    let state = match games {
        2.. => tr!(
            "{state} ({games} parties en cours)",
            "{state} ({games} games in progress)"
        ),
        _ => state.to_string(),
    };
    let name = group
        .friend
        .as_ref()
        .map(|friend| &friend.name)
        .filter(|name| !name.is_empty());
    Row {
        friend: name.map_or_else(|| super::friend(shown), ToString::to_string),
        side: shown.round().turn(),
        state,
        score: score(group.friend.as_ref(), person),
    }
}

fn name_of(id: PersonId) -> String {
    people::person(id, |person| players::person(&person.profile()))
}

fn score(friend: Option<&Friend>, person: Option<String>) -> String {
    let Some([won, lost]) = friend.map(|friend| friend.standing.wins) else {
        return String::new();
    };
    let you = person.unwrap_or_else(|| tr!("vous", "you"));
    tr!(
        "Victoires\u{a0}: {won} pour {you}, {lost} en face",
        "Wins: {won} for {you}, {lost} for them"
    )
}

fn unanswered(count: usize, person: Option<String>) -> Row {
    let (s, number) = (
        plural_s(count),
        if count > 1 {
            format!("{count} ")
        } else {
            String::new()
        },
    );
    let mut friend = tr!(
        "{number}invitation{s} sans réponse",
        "{number}unanswered invitation{s}"
    );
    friend[..1].make_ascii_uppercase();
    Row {
        friend,
        side: None,
        state: String::new(),
        score: person.unwrap_or_default(),
    }
}

pub fn seatless(game @ Seatless { round, .. }: &Seatless, is_for_several: bool) -> Row {
    let friend = round
        .seats
        .own_side()
        .map(|side| players::name(&round.seats, side.opponent()));
    Row {
        friend: friend.unwrap_or_default(),
        side: round.turn(),
        state: tr!("Reprendre votre place", "Get your seat back"),
        score: score(
            game.friend.as_ref(),
            is_for_several.then(|| name_of(game.person)),
        ),
    }
}
