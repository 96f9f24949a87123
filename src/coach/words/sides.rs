//! The two sides by their colours. On a board that was set up, the side that began may be yellow.

use quatre_engine::{Outcome, Player, rules::AnyGame};

use crate::{
    i18n::{Text, common, rules},
    state::address,
};

pub fn colour(side: Player) -> Player {
    address::start().colour(side)
}

pub fn player(side: Player) -> Text {
    common::player(colour(side))
}

pub fn outcome(outcome: Outcome) -> String {
    common::outcome(match outcome {
        Outcome::Win(side) => Outcome::Win(colour(side)),
        Outcome::Draw => outcome,
    })
}

/// The sentence that tells the last move of `game`, or nothing if that is not known.
pub fn last_move(game: impl Into<AnyGame>) -> String {
    let game = game.into();
    match game.ply() > address::start().given {
        true => rules::last_move(&game, colour(game.turn().opponent())),
        false => String::new(),
    }
}
