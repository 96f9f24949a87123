//! The opponents that think in a worker, whose code the first chunk leaves out.

use futures::FutureExt;
use quatre_engine::Game;
use quatre_engine::rules::{AnyGame, search::Level};
use quatre_messages::solver::SolverProgress;

use super::{Decided, apprentice, other_rules, perfect};
use crate::platform::chunk::{Task, chunks};

chunks! {
    extras: PERFECT_MOVE: fn(Game, Box<dyn Fn(SolverProgress)>) -> Task<Decided> =
        |game, report| perfect::choose(game, report).boxed_local();
    extras: PONDER: fn(Game) -> Task<()> = |game| perfect::ponder(game).boxed_local();
    extras: OTHER_RULES_MOVE: fn(Level, AnyGame) -> Task<Decided> =
        |level, game| other_rules::choose(level, game).boxed_local();
    extras: APPRENTICE_MOVE: fn(Game) -> Task<Decided> = |game| apprentice::choose(game).boxed_local();
    extras: APPRENTICE_STUDY: fn() -> Task<()> = || apprentice::study().boxed_local();
}
