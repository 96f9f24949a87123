use quatre_club::Opponent;

use crate::{
    i18n::{Text, players, text},
    prelude::*,
};

pub const AT_MY_LEVEL: Text = text("À mon niveau", "At my level");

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
