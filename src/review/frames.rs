//! A bad move or a victory as boards that differ by one disc, each with a line of text.

use quatre_engine::{
    Column, Game, Player,
    coach::{Attack, Critique, Fault, Gain, Means, Rule, Victory},
};

use super::words::{self, captions};
use crate::{
    coach::draw_plan,
    ui::{Marker, Scene},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub scene: Scene,
    pub caption: String,
}

/// What to look at, the move played and what it leads to, the better move, and last the position to try.
pub fn of_critique(critique: &Critique, whole: &Game) -> Vec<Frame> {
    let Critique {
        game,
        played,
        lines,
        ..
    } = critique;
    let better = &critique.better.expect("a bad move has a better one");
    let frame = |scene, caption| Frame { scene, caption };
    let outlined = |game: &Game| {
        Scene {
            last: None,
            ..Scene::of(game)
        }
        .outlining(lines)
    };
    let (worse_game, better_game) = (after(game, played.column()), after(game, better.column()));
    // A habit's lines are those of its move, which the first frames must not show yet.
    let (start, worse) = match critique.rule {
        Rule::Habit(habit) if critique.rule.counts_lines() => (
            Scene::of(game),
            Scene::of(&worse_game).outlining(&habit.lines(game, *played)),
        ),
        _ => (outlined(game), outlined(&worse_game)),
    };
    let mut frames = vec![
        frame(start, captions::look(critique)),
        frame(
            worse.marked(Marker::Danger, *played),
            captions::played(critique),
        ),
    ];
    let is_won_in_sight = critique
        .proof()
        .is_some_and(|fault| fault.attack().gain() == Gain::Win);
    match (critique.proof(), critique.rule) {
        (Some(Fault::Misses(_)), _) => {}
        (Some(allowed), _) => frames.extend(play_out(
            &worse_game,
            allowed.attack(),
            &line_of(&worse_game, allowed.attack()),
            false,
        )),
        (None, Rule::KeepThreat | Rule::KeepClosed) => {
            frames.push(frame(
                outlined(&after(&worse_game, played.column())),
                captions::cell_taken(critique.rule),
            ));
        }
        (None, _) => {}
    }
    let winning = whole.position().winning_cells()
        & whole.position().discs(game.position().turn().opponent());
    let came_to_pass = !is_won_in_sight && lines.iter().any(|&line| line & winning == line);
    let is_about_a_cell = critique.rule.counts_lines();
    if came_to_pass && !is_about_a_cell {
        frames.push(frame(Scene::of(whole), captions::CAME_TO_PASS.to_string()));
    }
    frames.push(frame(
        outlined(&better_game).marked(Marker::Target, *better),
        captions::better(critique, better.column()),
    ));
    if came_to_pass && is_about_a_cell {
        frames.push(frame(
            Scene::of(whole).marked(Marker::Target, *better),
            captions::CELL_MATTERED.to_string(),
        ));
    }
    if let Some(Fault::Misses(attack)) = critique.proof() {
        frames.extend(
            play_out(game, attack, &line_of(game, attack), true)
                .into_iter()
                .skip(1),
        );
    }
    frames.push(frame(
        Scene::of(&game.mirrored()),
        if game.mirrored().position() == game.position() {
            words::YOUR_TURN_AGAIN
        } else {
            words::YOUR_TURN
        }
        .to_string(),
    ));
    frames
}

/// The last moves of `game`, from the one that settled it.
pub fn of_victory(victory: &Victory, game: &Game, is_yours: bool) -> Vec<Frame> {
    let start = game.prefix(victory.ply);
    match &victory.means {
        Means::Attack(attack) => {
            let first = Frame {
                scene: Scene::of(&start).marked(Marker::Line, attack.fours()),
                caption: captions::from_move(victory.ply),
            };
            [
                vec![first],
                play_out(&start, attack, &game.moves()[victory.ply..], is_yours),
            ]
            .concat()
        }
        Means::Plan(plan) => vec![
            Frame {
                scene: draw_plan(Scene::of(&game.prefix(victory.ply + 1)), plan),
                caption: captions::plan(victory.ply, plan),
            },
            Frame {
                scene: Scene::of(game),
                caption: captions::four(is_yours).to_string(),
            },
        ],
    }
}

/// The columns of `attack` and, if it wins, a last block and the four.
fn line_of(start: &Game, attack: &Attack) -> Vec<Column> {
    let mut game = attack
        .moves
        .iter()
        .fold(start.clone(), |game, cell| after(&game, cell.column()));
    while attack.gain() == Gain::Win && game.outcome().is_none() {
        let position = game.position();
        let pressing = position
            .winning_moves(attack.attacker)
            .iter()
            .map(|cell| cell.column());
        let Some(column) = pressing.chain(position.legal_columns()).next() else {
            break;
        };
        game = after(&game, column);
    }
    game.moves()[start.ply()..].to_vec()
}

/// A frame for each of `columns`, which carry out `attack` from `start`.
fn play_out(start: &Game, attack: &Attack, columns: &[Column], is_yours: bool) -> Vec<Frame> {
    let (mut game, attacker) = (start.clone(), attack.attacker);
    let step = |(index, &column): (usize, &Column)| {
        let was_pressed = !game.position().winning_moves(attacker).is_empty();
        game = after(&game, column);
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
            scene: scene.marked(Marker::Threat(attacker), threats),
            caption,
        }
    };
    columns.iter().enumerate().map(step).collect()
}

fn after(game: &Game, column: Column) -> Game {
    let mut next = game.clone();
    next.play(column).expect("the coach's moves are legal");
    next
}
