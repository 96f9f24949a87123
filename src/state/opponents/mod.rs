//! One interface for every computer player.

pub mod apprentice;
mod chunks;
mod decision;
mod other_rules;
mod perfect;
mod searcher;

use quatre_club::Opponent;
use quatre_engine::rules::AnyGame;
use quatre_engine::{Game, ladder::Method};
use quatre_messages::solver::SolverProgress;

use crate::platform::random;

pub use self::decision::{Decided, Decision, MoveFailure, Reasoning};

/// Chooses `opponent`'s move in an unfinished `game`. Dropping the future stops the work.
/// `lost` holds the games that it remembers losing to the person whom it faces.
pub async fn choose(
    opponent: Opponent,
    game: Game,
    lost: &[Game],
    on_progress: impl Fn(SolverProgress) + 'static,
) -> Decided {
    match opponent {
        Opponent::Rung(rung) => match rung.method(&mut random::rng()) {
            Method::Search(strength) => Ok(searcher::choose(strength, game.position(), lost).await),
            Method::Solve => chunks::PERFECT_MOVE.load().await?(game, Box::new(on_progress)).await,
        },
        Opponent::Apprentice => chunks::APPRENTICE_MOVE.load().await?(game).await,
    }
}

/// The same under other rules than the classic ones.
pub async fn choose_under_other_rules(opponent: Opponent, game: AnyGame) -> Decided {
    chunks::OTHER_RULES_MOVE.load().await?(opponent.level_under_other_rules(), game).await
}

/// Prepares a reply to each move that the player may make. A failure will show when the move is asked for.
pub async fn ponder(game: Game) {
    if let Ok(ponder) = chunks::PONDER.load().await {
        ponder(game).await;
    }
}
