use quatre_engine::rules::AnyGame;
use quatre_messages::coach::BestLineOf;

use crate::{platform::worker::WorkerDown, state::solver::consult};

/// `game`, played on with the best moves of both sides, for as far as they are known.
pub async fn best_line(mut game: AnyGame) -> Result<AnyGame, WorkerDown> {
    for play in consult(&BestLineOf(game.clone())).await? {
        // A repetition may end it sooner.
        _ = game.play(play);
    }
    Ok(game)
}
