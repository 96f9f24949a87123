//! An ending that turns on who runs out of safe moves, with those moves numbered.

use quatre_engine::{
    Cell,
    coach::{Attack, Finish},
    rules::AnyGame,
};

use super::{Frame, after, attack::line_of, frame, moves_from};
use crate::{
    coach::draw_line,
    review::words::attack as captions,
    ui::{Marker, Scene},
};

/// More numbers than this on one board cannot be followed.
const MOST_NUMBERED: usize = 9;

/// How the player ran out of moves in `whole` after the move that made it `worse`, if that can be shown.
pub fn as_played(worse: &AnyGame, whole: &AnyGame) -> Option<[Frame; 2]> {
    let finish = Finish::of(whole).filter(|finish| finish.is_zugzwang)?;
    let moves = moves_from(&whole.prefix(whole.ply() - 2), worse.ply());
    (finish.winner() == worse.turn() && moves.len() <= MOST_NUMBERED)
        .then(|| count(worse, &moves, whole, false))
}

/// How the opponent runs out of moves from `start`, by the player's `attack`, once its first disc is down.
pub fn as_it_could_have_gone(start: &AnyGame, attack: &Attack) -> [Frame; 2] {
    let (first, rest) = attack.moves.split_at(1);
    count(
        &after(start, first),
        rest,
        &after(start, &line_of(start, attack)),
        true,
    )
}

/// The safe `moves` from `start`, then the `end`.
fn count(start: &AnyGame, moves: &[Cell], end: &AnyGame, is_yours: bool) -> [Frame; 2] {
    let winner = end.turn().opponent();
    // One of those moves may make the threat that decides.
    let threats = after(start, moves).position().threats(winner);
    let numbered = draw_line(Scene::of(start), moves).marked(Marker::Threat(winner), threats);
    let mut caption = captions::safe_cells(moves.len(), winner, is_yours);
    if threats & start.position().threats(winner) != threats {
        caption = format!("{caption} {}", captions::THREATS_TO_COME);
    }
    [
        frame(numbered, caption),
        frame(Scene::of(end), captions::played_under(winner, is_yours)),
    ]
}
