use quatre_engine::Game;
use quatre_messages::coach::BestLineOf;

use crate::{platform::worker::WorkerDown, state::solver::consult};

/// `game`, played to its end with the best moves of both sides.
pub async fn best_line(mut game: Game) -> Result<Game, WorkerDown> {
    for column in consult(&BestLineOf(game.clone())).await? {
        game.play(column).expect("the best line is legal");
    }
    Ok(game)
}
