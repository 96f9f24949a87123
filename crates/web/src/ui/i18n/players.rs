//! What the players are called.

use quatre_club::{Opponent, Seat, Seats, game::Forfeit};
use quatre_engine::{Level, Player};

use super::{Text, common, text};
use crate::tr;

/// The name of a level.
pub const fn level(level: Level) -> Text {
    match level {
        Level::Easy => text("Facile", "Easy"),
        Level::Medium => text("Moyen", "Medium"),
        Level::Hard => text("Difficile", "Hard"),
        Level::Perfect => text("Parfait", "Perfect"),
        Level::Apprentice => text("Apprenti", "Apprentice"),
    }
}

/// The name of a computer opponent.
pub fn opponent(opponent: Opponent) -> String {
    match opponent.level() {
        Some(named) => level(named).to_string(),
        None => tr!("Niveau {opponent}", "Level {opponent}"),
    }
}

/// Who plays `side`, for a sentence: their name, or else their colour.
pub fn name(seats: &Seats, side: Player) -> String {
    match &seats[side] {
        Seat::Here(name) | Seat::Elsewhere(name) if !name.is_empty() => name.to_string(),
        // Two computers may have the same name.
        Seat::Computer(computer) if seats[side] != seats[side.opponent()] => opponent(*computer),
        _ => common::player(side).to_string(),
    }
}

/// Why a game ended with no four on the board.
pub fn forfeit(seats: &Seats, forfeit: Forfeit) -> String {
    let is_own = seats.own_side() == Some(forfeit.loser());
    let loser = name(seats, forfeit.loser());
    match forfeit {
        Forfeit::Resigned(_) if is_own => tr!("Vous avez abandonné.", "You resigned."),
        Forfeit::Resigned(_) => tr!("{loser} a abandonné.", "{loser} resigned."),
        Forfeit::OutOfTime(_) => tr!("Temps écoulé pour {loser}.", "{loser} ran out of time."),
    }
}
