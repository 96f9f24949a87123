//! How a game was won.

use quatre_engine::{
    coach::{Means, Victory},
    rules::AnyGame,
};

use super::{
    Frame,
    attack::{follow_plan, play_out},
    frame, moves_from, near_threats, with_threats,
};
use crate::{
    review::words::{captions, course_of_game},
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
                Scene::of(&start).marked(Marker::Line, attack.fours()),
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

/// What a long loss opens on: the four that won, and the board once it had three discs and the loser's
/// `last_chance` had gone.
/// The move to learn from was played from the ply `lesson`.
pub fn of_defeat(game: &AnyGame, last_chance: Option<usize>, lesson: usize) -> Vec<Frame> {
    let four = game.position().winning_cells();
    let winner = game.turn().opponent();
    let has_three = |&ply: &usize| !(game.prefix(ply).position().threats(winner) & four).is_empty();
    let moment = (0..game.ply())
        .find(has_three)
        .max(last_chance.map(|ply| ply + 1))
        .filter(|_| game.rules().is_classic());
    let moment = moment.filter(|&ply| ply > lesson).map(|ply| {
        let then = game.prefix(ply);
        let scene = Scene::of(&then).marked(Marker::Line, four);
        // A three that could be blocked is only unstoppable beside the other threats.
        let scene = with_threats(scene, winner, near_threats(then.position(), winner));
        frame(scene, course_of_game::too_late(ply, lesson))
    });
    let end = frame(Scene::of(game), course_of_game::lost_to(game.ply()));
    let frames = [end].into_iter().chain(moment);
    frames.filter(|_| game.ply() >= LONG_GAME).collect()
}

/// The board from which `game` is known to be lost, after `ply` moves.
pub fn of_known_loss(game: &AnyGame, ply: usize) -> Frame {
    frame(Scene::of(game.prefix(ply)), course_of_game::known_lost(ply))
}
