//! An attack a disc at a time, and a plan a pair of moves at a time.

use quatre_engine::{
    Cell, Cells,
    coach::{Attack, Gain, Plan},
    rules::{AnyGame, AnyPosition},
};

use super::{Frame, after, frame, moves_from};
use crate::{
    review::words::attack as captions,
    ui::{Marker, Scene},
};

/// After so many pairs of moves, a plan is understood.
const PAIRS_SHOWN: usize = 3;

/// The moves of `attack` and, if it wins, a last block and the four.
pub fn line_of(start: &AnyGame, attack: &Attack) -> Vec<Cell> {
    let mut game = after(start, &attack.moves);
    while attack.gain() == Gain::Win && game.outcome().is_none() {
        let position = game.position();
        let pressing = position.winning_moves(attack.attacker).iter();
        let Some(cell) = pressing.chain(position.playable().iter()).next() else {
            break;
        };
        game = after(&game, &[cell]);
    }
    moves_from(&game, start.ply())
}

/// The lines that `attack` comes to, one for each threat, less those that have a `blocked` cell.
pub fn outline(attack: &Attack, blocked: Cells) -> Vec<Cells> {
    let mut lines = attack.lines();
    lines.retain(|&line| (line & blocked).is_empty());
    let line_to = |threat| lines.iter().copied().find(|line| line.contains(threat));
    attack.threats.iter().filter_map(line_to).collect()
}

/// The threats to mark in `position`: until `attack` `is_set_up`, only one that forces the reply, if there is one.
pub fn marked_threats(attack: &Attack, position: AnyPosition, is_set_up: bool) -> Cells {
    match position.winning_moves(attack.attacker) {
        pressing if !is_set_up && !pressing.is_empty() => pressing,
        _ => attack.threats & position.threats(attack.attacker),
    }
}

/// A frame for each of `moves`, which carry out `attack` from `start`.
pub fn play_out(start: &AnyGame, attack: &Attack, moves: &[Cell], is_yours: bool) -> Vec<Frame> {
    let (mut game, attacker) = (start.clone(), attack.attacker);
    let step = |(index, &cell): (usize, &Cell)| {
        let before = game.position();
        game = after(&game, &[cell]);
        let (position, scene) = (game.position(), Scene::of(&game));
        let (is_set_up, is_attackers) =
            (index + 1 >= attack.moves.len(), before.turn() == attacker);
        let is_pressing = !position.winning_moves(attacker).is_empty();
        let was_pressed = !before.winning_moves(attacker).is_empty();
        let caption = match is_attackers {
            _ if game.outcome().is_some() => {
                return frame(scene, captions::four(game.rules(), attacker, is_yours));
            }
            true if is_set_up => captions::climax(attack, is_yours),
            true => captions::advance(attacker, is_pressing, is_yours),
            false => captions::reply(was_pressed, is_set_up, is_yours).to_string(),
        };
        let is_forced_block = !is_set_up && !is_attackers && was_pressed;
        if is_forced_block && attack.is_opened_by(cell) {
            return frame(
                scene.outlining(&attack.lines_opened_by(cell, start.position())),
                captions::block_opens(is_yours).to_string(),
            );
        }
        // While a threat forces the reply, its line is the one to look at.
        if is_forced_block {
            return frame(
                scene.marked(Marker::Line, before.lines_with(attacker, cell)),
                caption,
            );
        }
        let threats = marked_threats(attack, position, is_set_up);
        let lines = match !is_set_up && is_pressing {
            true => Vec::from_iter(
                threats
                    .iter()
                    .map(|cell| position.lines_with(attacker, cell)),
            ),
            false => outline(attack, position.discs(attacker.opponent())),
        };
        frame(
            scene
                .outlining(&lines)
                .marked(Marker::Threat(attacker), threats),
            caption,
        )
    };
    moves.iter().enumerate().map(step).collect()
}

/// How `plan` goes on from `start`: its first pairs of moves, and its last.
pub fn follow_plan(start: &AnyGame, plan: &Plan, is_yours: bool) -> Vec<Frame> {
    let line = plan.line(start.position());
    let pairs = line.len() / 2;
    let shown = (1..=pairs).filter(|&pair| pair <= PAIRS_SHOWN || pair == pairs);
    let pair_frame = |pair: usize| {
        let scene = Scene::of(after(start, &line[..2 * pair]));
        match pair == pairs {
            true => frame(
                scene,
                captions::plan_ends(pair > PAIRS_SHOWN + 1, plan.winner, is_yours),
            ),
            false => frame(
                scene.marked(Marker::Line, plan.fours),
                captions::pair(
                    line[2 * pair - 2].column(),
                    line[2 * pair - 1].column(),
                    is_yours,
                ),
            ),
        }
    };
    shown.map(pair_frame).collect()
}
