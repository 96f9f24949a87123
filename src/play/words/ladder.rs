use quatre_club::Opponent;
use quatre_engine::{Column, Player};

use crate::{
    i18n::{Text, common, players, plural_s, text},
    prelude::*,
};

pub const AT_MY_LEVEL: Text = text("À mon niveau", "At my level");
pub const CAREFUL: Text = text("Attention\u{202f}!", "Careful!");
pub const PLAY_ANYWAY: Text = text("Jouer quand même", "Play it anyway");

pub fn matched(opponent: Opponent) -> String {
    let name = players::opponent(opponent);
    tr!(
        "L’adversaire change avec vos résultats. En ce moment\u{a0}: {name}.",
        "Your opponent changes with your results. Right now: {name}."
    )
}

pub fn take_on(opponent: Opponent) -> String {
    let name = players::opponent(opponent);
    tr!("Défier {name}", "Take on {name}")
}

pub fn warning(column: Column, winner: Player, moves: u8) -> String {
    let (winner, s) = (common::player(winner), plural_s(moves.into()));
    tr!(
        "Si vous jouez colonne {column}, {winner} peut gagner en {moves}\u{a0}coup{s}. Il y a mieux.",
        "If you play column {column}, {winner} can win in {moves}\u{a0}move{s}. There is a better move."
    )
}
