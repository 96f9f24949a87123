//! What the coach draws on a board.

use quatre_engine::{
    Cell, Player,
    coach::{Attack, Critique, Fault, Hint, Reason},
    rules::AnyGame,
};

use crate::ui::{Marker, Scene};

/// `scene`, the board just after the move of `critique`, with the `fault` that is told of it, or the
/// lines of its rule if that `is_told`. Nothing drawn gives the answer away.
pub fn draw_refusal(
    scene: Scene,
    critique: &Critique,
    fault: Option<&Fault>,
    is_told: bool,
) -> Scene {
    match fault {
        Some(Fault::Allows(attack) | Fault::PlaysUnder(attack)) => draw_danger(scene, attack),
        _ if is_told && !critique.rule.counts_lines() => scene.outlining(&critique.lines),
        _ => scene,
    }
    .marked(Marker::Danger, critique.played)
}

/// `scene` with the move that lands on `played` crossed out, and what it allows.
pub fn draw_mistake(scene: Scene, played: Cell, fault: Option<&Fault>) -> Scene {
    let allowed = fault.filter(|fault| !matches!(fault, Fault::Misses(_)));
    let scene = match allowed.map(Fault::attack) {
        Some(attack) => draw_gain(
            draw_line(scene, &[&[played], &attack.moves[..]].concat()),
            attack,
        ),
        None => draw_line(scene, &[played]),
    };
    scene.marked(Marker::Danger, played)
}

/// `scene` with `moves` numbered, the first being that of the side to move.
pub fn draw_line(scene: Scene, moves: &[Cell]) -> Scene {
    let first = scene.position.turn();
    draw_steps(scene, first, moves)
}

fn draw_steps(mut scene: Scene, mut side: Player, moves: &[Cell]) -> Scene {
    // A lone "1" would be taken for a column.
    for (&cell, number) in moves.iter().zip(u8::from(moves.len() > 1)..) {
        scene = scene.marked(Marker::Step(side, number), cell);
        side = side.opponent();
    }
    scene
}

/// `scene` with the discs that `attack` uses, and what it comes to.
fn draw_gain(scene: Scene, attack: &Attack) -> Scene {
    match attack.plan {
        Some(plan) => scene.marked(Marker::Line, plan.fours),
        None => scene
            .marked(Marker::Line, attack.fours())
            .marked(Marker::Threat(attack.attacker), attack.threats),
    }
}

/// `scene` with the lines that `attack` is after, and its threats if they are there already.
fn draw_danger(scene: Scene, attack: &Attack) -> Scene {
    let standing = attack.threats & scene.position.threats(attack.attacker);
    scene
        .marked(Marker::Line, attack.fours())
        .marked(Marker::Threat(attack.attacker), standing)
}

/// `game` with the move of `hint`, and the lines that it is about.
pub fn draw_hint(game: &AnyGame, hint: &Hint) -> Scene {
    let (scene, opponent) = (Scene::of(game), game.position().turn().opponent());
    match &hint.reason {
        Some(Reason::Plays(attack) | Reason::Stops(attack) | Reason::Delays(attack)) => {
            draw_danger(scene, attack)
        }
        Some(Reason::Avoids(tried, attack)) => {
            draw_danger(scene, attack).marked(Marker::Danger, *tried)
        }
        Some(Reason::Follows(plan)) => scene.marked(Marker::Line, plan.fours),
        Some(Reason::OnlySafeMove(traps)) => scene.marked(Marker::Threat(opponent), *traps),
        Some(Reason::Aim(line)) => scene.marked(Marker::Line, *line),
        Some(Reason::Habit(habit)) => scene.outlining(&habit.lines(game, hint.cell)),
        Some(Reason::WinningPop | Reason::AvoidsPop | Reason::OnlyColumn) | None => scene,
    }
    .marked(Marker::Target, hint.cell)
}

/// `game` with `hint`, and the numbered moves of its proof if it has one.
pub fn draw_hint_in_full(game: &AnyGame, hint: &Hint) -> Scene {
    let scene = Scene::of(game);
    match &hint.reason {
        Some(Reason::Plays(attack) | Reason::Stops(attack)) => {
            draw_gain(draw_steps(scene, attack.attacker, &attack.moves), attack)
        }
        Some(Reason::Avoids(tried, attack)) => {
            draw_mistake(scene, *tried, Some(&Fault::Allows(attack.clone())))
        }
        _ => return draw_hint(game, hint),
    }
    .marked(Marker::Target, hint.cell)
}
