//! The list of friends, among the games.

use quatre_club::game::Round;
use quatre_engine::Player;
use quatre_room::{Standing, TakeBack};

use crate::{
    friend::snapshot::RoomSnapshot,
    i18n::{Text, players, text},
    prelude::*,
};

pub const HEADING: Text = text("Vos amis", "Your friends");
pub const FORGET: Text = text("Retirer de la liste", "Remove from the list");
pub const FORGET_QUESTION: Text = text("Retirer de la liste\u{202f}?", "Remove from the list?");
pub const FORGET_DETAIL: Text = text(
    "Cet appareil perd sa place, et la partie en cours s’il y en a une. Les parties terminées restent.",
    "This device loses its seat, and the game in progress if there is one. Finished games stay.",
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

pub fn row(shown: &RoomSnapshot, is_undelivered: bool) -> Row {
    let view = &shown.view;
    let state = match view.standing {
        Standing::Asking(_) => text("Place demandée", "Seat asked for"),
        _ if view.seat_request.is_some() || view.take_back == TakeBack::ToAnswer => {
            text("Attend votre réponse", "Waiting for your answer")
        }
        _ if is_undelivered && view.has_news => text("Envoi en attente", "Not sent yet"),
        _ if view.awaits_guest() => {
            text("Invitation sans réponse", "No answer to the invitation yet")
        }
        _ if view.may_move => text("À vous de jouer", "Your turn"),
        _ if view.resigning => text("Vous avez abandonné", "You resigned"),
        _ if view.table.outcome().is_none() => text("À son tour", "Their turn"),
        _ if view.may_withdraw() => text("Revanche proposée", "Rematch offered"),
        _ if view.rematch_asked_by.is_some() => {
            text("Propose une revanche\u{202f}!", "Wants a rematch!")
        }
        _ => text("Rejouer", "Play again"),
    };
    let score = view.role().filter(|_| view.friend_known).map(|role| {
        let (won, lost) = (shown.wins(role), shown.wins(role.other()));
        tr!(
            "Victoires\u{a0}: {won} pour vous, {lost} en face",
            "Wins: {won} for you, {lost} for them"
        )
    });
    Row {
        friend: super::friend(shown),
        side: shown.round().turn(),
        state: state.to_string(),
        score: score.unwrap_or_default(),
    }
}

pub fn seatless(round: &Round) -> Row {
    let friend = round
        .seats
        .own_side()
        .map(|side| players::name(&round.seats, side.opponent()));
    Row {
        friend: friend.unwrap_or_default(),
        side: round.turn(),
        state: tr!("Reprendre votre place", "Get your seat back"),
        score: String::new(),
    }
}
