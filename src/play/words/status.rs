//! The line above the board: whose turn it is, or who won.

use quatre_club::{Seat, Standing, game::Round};
use quatre_engine::{Outcome, Player};
use quatre_messages::solver::SolverProgress;

use super::play::seat_name;
use crate::{
    i18n::{Text, common, players, text},
    prelude::*,
};

pub const AWAITING_ROOM: Text = text("Partie en direct…", "Live game…");

/// What there is to know about the game on the board.
pub struct Situation {
    pub round: Round,
    /// Whether two computers wait to be told to play on.
    pub is_paused: bool,
    /// Whether the computer could not move.
    pub has_failed: bool,
    pub series: Option<Standing>,
    /// 0 for player 1, 1 for player 2.
    pub series_winner: Option<usize>,
}

pub fn status(situation: &Situation) -> String {
    match situation.round.outcome() {
        Some(outcome) => result(situation, outcome),
        None => turn(situation, situation.round.game().turn()),
    }
}

fn turn(situation: &Situation, side: Player) -> String {
    let seats = &situation.round.seats;
    let (name, colour) = (players::name(seats, side), common::player(side));
    match &seats[side] {
        _ if situation.has_failed => {
            tr!("L’ordinateur ne peut pas jouer", "The computer cannot move")
        }
        _ if situation.is_paused => tr!("En pause", "Paused"),
        Seat::Here(_) if seats.is_remote() => {
            tr!(
                "Vous êtes {colour}\u{a0}: à vous\u{202f}!",
                "You are {colour}: your turn!"
            )
        }
        Seat::Here(_) if !seats.are_both_here() => {
            tr!("À vous de jouer, {colour}", "Your turn, {colour}")
        }
        Seat::Computer(_) if !seats.is_watched() => {
            tr!("{name} réfléchit", "{name} is thinking")
        }
        _ => tr!("À {name} de jouer", "{name} to play"),
    }
}

fn result(situation: &Situation, outcome: Outcome) -> String {
    let round = &situation.round;
    let Outcome::Win(winner) = outcome else {
        return common::outcome(outcome);
    };
    let name = players::name(&round.seats, winner);
    let person = round.series.map(|entry| usize::from(entry.first != winner));
    match round.seats.own_side() {
        // A game that is only looked at was not played by those who sit here.
        _ if !round.counts() => common::outcome(outcome),
        Some(side) if side == winner => {
            tr!("Bravo, vous avez gagné\u{202f}!", "Well done, you won!")
        }
        Some(_) => tr!("{name} gagne", "{name} wins"),
        None if person.is_some() && person == situation.series_winner => {
            // Colours swap during a series, so its winner is not one.
            let name = seat_name(round, winner);
            tr!("{name} gagne la série\u{202f}!", "{name} wins the series!")
        }
        None => tr!("{name} gagne\u{202f}!", "{name} wins!"),
    }
}

pub fn progress(progress: SolverProgress) -> String {
    match progress {
        SolverProgress::LoadingBook => tr!("Chargement des ouvertures", "Loading the openings"),
        SolverProgress::Searching(percent) => tr!(
            "L’ordinateur réfléchit\u{a0}: {percent}\u{a0}%",
            "The computer is thinking: {percent}%"
        ),
    }
}
