//! An attack a disc at a time, and a plan a pair of moves at a time.

use quatre_engine::{
    Column, Game, Player,
    coach::{Attack, Gain, Plan},
};

use super::{Frame, after, frame, with_threats};
use crate::{
    review::words::captions,
    ui::{Marker, Scene},
};

/// After so many pairs of moves, a plan is understood.
const PAIRS_SHOWN: usize = 3;

/// The columns of `attack` and, if it wins, a last block and the four.
pub fn line_of(start: &Game, attack: &Attack) -> Vec<Column> {
    let mut game = attack
        .moves
        .iter()
        .fold(start.clone(), |game, cell| after(&game, &[cell.column()]));
    while attack.gain() == Gain::Win && game.outcome().is_none() {
        let position = game.position();
        let pressing = position
            .winning_moves(attack.attacker)
            .iter()
            .map(|cell| cell.column());
        let Some(column) = pressing.chain(position.legal_columns()).next() else {
            break;
        };
        game = after(&game, &[column]);
    }
    game.moves()[start.ply()..].to_vec()
}

/// A frame for each of `columns`, which carry out `attack` from `start`.
pub fn play_out(start: &Game, attack: &Attack, columns: &[Column], is_yours: bool) -> Vec<Frame> {
    let (mut game, attacker) = (start.clone(), attack.attacker);
    let step = |(index, &column): (usize, &Column)| {
        let was_pressed = !game.position().winning_moves(attacker).is_empty();
        game = after(&game, &[column]);
        let position = game.position();
        let is_set_up = index + 1 >= attack.moves.len();
        let threats = if is_set_up {
            attack.threats & position.threats(attacker)
        } else {
            position.winning_moves(attacker)
        };
        let is_attackers = Player::at_ply(game.ply() - 1) == attacker;
        let caption = match is_attackers {
            _ if game.outcome().is_some() => {
                return Frame {
                    scene: Scene::of(&game),
                    caption: captions::four(is_yours).to_string(),
                };
            }
            true if is_set_up => captions::climax(attack, is_yours),
            true => captions::advance(!threats.is_empty(), is_yours).to_string(),
            false => captions::reply(was_pressed, is_set_up, is_yours).to_string(),
        };
        let scene = Scene::of(&game).marked(Marker::Line, attack.fours());
        Frame {
            scene: with_threats(scene, attacker, threats),
            caption,
        }
    };
    columns.iter().enumerate().map(step).collect()
}

/// How `plan` goes on from `start`: its first pairs of moves, and its last.
pub fn follow_plan(start: &Game, plan: &Plan, is_yours: bool) -> Vec<Frame> {
    let line = plan.line(start.position());
    let pairs = line.len() / 2;
    let shown = (1..=pairs).filter(|&pair| pair <= PAIRS_SHOWN || pair == pairs);
    let pair_frame = |pair: usize| {
        let scene = Scene::of(&after(start, &line[..2 * pair]));
        match pair == pairs {
            true => frame(scene, captions::plan_ends(pair > PAIRS_SHOWN + 1, is_yours)),
            false => frame(
                scene.marked(Marker::Line, plan.fours),
                captions::pair(line[2 * pair - 2], line[2 * pair - 1], is_yours),
            ),
        }
    };
    shown.map(pair_frame).collect()
}
