//! How a game was won.

use quatre_engine::{
    Cells,
    coach::{Critique, Finish, Means, Victory},
    rules::AnyGame,
};

use super::{
    Frame,
    attack::{follow_plan, outline, play_out},
    course_of_game::{ending, followed, with_threats_of},
    frame, moves_from,
};
use crate::{
    review::words::{attack as captions, course_of_game},
    ui::{Marker, Scene},
};

/// The end of a shorter game is still in the player's mind.
const LONG_GAME: usize = 16;

/// The last moves of `game`, from the one that settled it.
pub fn of_victory(victory: &Victory, game: &AnyGame, is_yours: bool) -> Vec<Frame> {
    let (start, settled) = (game.prefix(victory.ply), game.prefix(victory.ply + 1));
    let (first, rest) = match &victory.means {
        Means::Attack(attack) => (
            frame(
                Scene::of(&start).outlining(&outline(attack, Cells::NONE)),
                captions::from_move(victory.ply),
            ),
            play_out(&start, attack, &moves_from(game, victory.ply), is_yours),
        ),
        Means::Plan(plan) => (
            frame(
                Scene::of(&settled).marked(Marker::Line, plan.fours),
                captions::plan(victory.ply),
            ),
            follow_plan(&settled, plan, is_yours),
        ),
    };
    [vec![first], rest].concat()
}

/// What a long loss opens on: the four that won, and the board once the threats of its finish stood and
/// the loser's `last_chance` had gone. The move to learn from is the `lesson`.
pub fn of_defeat(game: &AnyGame, last_chance: Option<usize>, lesson: &Critique) -> Vec<Frame> {
    if game.ply() < LONG_GAME {
        return Vec::new();
    }
    let too_late = || {
        let finish = Finish::of(game).filter(|_| game.rules().is_classic())?;
        let threats = followed(lesson, &finish);
        let stand = |&ply: &usize| {
            game.prefix(ply).position().threats(finish.winner()) & threats == threats
        };
        let ply = (last_chance.unwrap_or(0).max(lesson.ply()) + 1..game.ply()).find(stand)?;
        Some(frame(
            with_threats_of(&finish, &game.prefix(ply), threats),
            course_of_game::too_late(ply, finish.winner(), ending(game, &finish)?),
        ))
    };
    let end = frame(Scene::of(game), course_of_game::lost_to(game.ply()));
    [end].into_iter().chain(too_late()).collect()
}

/// The board from which `game` is known to be lost, after `ply` moves.
pub fn of_known_loss(game: &AnyGame, ply: usize) -> Frame {
    frame(Scene::of(game.prefix(ply)), course_of_game::known_lost(ply))
}
