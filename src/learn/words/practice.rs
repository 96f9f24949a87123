//! The texts round a practice game.

use quatre_club::Opponent;
use quatre_engine::{Player, course::Start, ladder::Rung};

use super::path;
use crate::{
    i18n::{Text, common, players, plural_s, text},
    prelude::*,
};

pub const START_AGAIN: Text = text("Recommencer", "Start again");
pub const GIVE_UP: Text = text("Abandonner cette partie\u{202f}?", "Give up this game?");
pub const RECORD_STAYS: Text = text(
    "Votre record et vos positions à revoir sont gardés.",
    "Your record and your positions to go over are kept.",
);
pub const DO_START_AGAIN: Text = text("Oui, recommencer", "Yes, start again");
pub const LINES_LEARNT: Text = text("Les suites que vous savez jouer", "The lines that you know");
pub const OPPONENT: Text = text("Adversaire", "Opponent");
pub const ABOUT_MEDAL: Text = text(
    "Pour la médaille, gagnez sans être arrêté et sans indice. Ici, Difficile répond toujours de la même façon, et certains coups sont à savoir par cœur.",
    "For the medal, win with no stop and no hint. Here Hard always answers in the same way, and some moves have to be learnt by heart.",
);
pub const WITHOUT_COACH: Text = text(
    "Jouer ce départ sans le coach",
    "Play this start without the coach",
);

pub fn heading(rung: Rung, start: Option<Start>) -> String {
    let name = players::opponent(Opponent::Rung(rung));
    start.map_or_else(
        || tr!("Entraînement contre {name}", "Practice against {name}"),
        path::start,
    )
}

/// How many `moves` the player has found unaided in this game, beside their `record`.
pub fn distance(moves: usize, record: usize) -> String {
    let s = plural_s(moves);
    let now = tr!(
        "{moves}\u{a0}coup{s} sans aide",
        "{moves}\u{a0}move{s} unaided"
    );
    match record {
        0 => now,
        _ if moves >= record => tr!("{now}\u{a0}: votre record\u{202f}!", "{now}: your record!"),
        _ => tr!("{now} · record\u{a0}: {record}", "{now} · record: {record}"),
    }
}

pub fn trap(ply: usize) -> String {
    let number = ply + 1;
    tr!(
        "Au coup {number}, vous pouviez tendre un piège à Difficile. Il vous attend dans vos positions à revoir.",
        "On move {number}, you could have set Hard a trap. It is waiting in your positions to go over."
    )
}

pub fn play_as(side: Player) -> String {
    let side = common::player(side);
    tr!("Jouer avec {side}", "Play as {side}")
}
