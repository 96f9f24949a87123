//! The two sides by their colours. On a board that was set up, the side that began may be yellow.

use quatre_engine::{Game, Outcome, Player};

use crate::{
    i18n::{Text, common},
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
pub fn last_move(game: &Game) -> String {
    let landing = game
        .last_cell()
        .filter(|_| game.ply() > address::start().given);
    landing
        .map(|cell| {
            common::played(
                colour(game.position().turn().opponent()),
                (cell.column().index(), cell.row()),
            )
        })
        .unwrap_or_default()
}
