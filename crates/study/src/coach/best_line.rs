use quatre_engine::Game;
use quatre_messages::coach::BestLineOf;
use quatre_web::{platform::worker::WorkerDown, ui::hints};

/// `game`, played to its end with the best moves of both sides.
pub async fn best_line(mut game: Game) -> Result<Game, WorkerDown> {
    for column in hints::consult(&BestLineOf(game.clone())).await? {
        game.play(column).expect("the best line is legal");
    }
    Ok(game)
}
