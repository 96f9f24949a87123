//! What the coach draws on a board.

use quatre_engine::{
    Cell, Cells, Game, Player,
    coach::{Attack, Fault, Ground, Hint, Lesson, Merit, Plan, Tip},
};

use crate::ui::{Marker, Scene};

/// `scene`, the board just after a move, with that move's fault and the better move.
pub fn draw_lesson(scene: Scene, lesson: &Lesson) -> Scene {
    let played: Cells = scene.last.into_iter().collect();
    let scene = match &lesson.fault {
        Some(Fault::Allows(attack) | Fault::PlaysUnder(attack)) => draw_danger(scene, attack),
        // Drawing a missed attack would give the answer away.
        _ => scene,
    };
    let better: Cells = lesson.better.into_iter().collect();
    scene
        .marked(Marker::Danger, played)
        .marked(Marker::Target, better)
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
        Some(plan) => scene
            .marked(Marker::Line, plan.fours)
            .marked(Marker::Share(plan.winner), attack.threats),
        None => scene
            .marked(Marker::Line, attack.fours())
            .marked(Marker::Threat(attack.attacker), attack.threats),
    }
}

/// `scene` with the lines that `attack` is after, and its threats if they are there already.
pub fn draw_danger(scene: Scene, attack: &Attack) -> Scene {
    let standing = attack.threats & scene.position.threats(attack.attacker);
    scene
        .marked(Marker::Line, attack.fours())
        .marked(Marker::Threat(attack.attacker), standing)
}

/// `scene` with who gets each free cell under `plan`, and the four that it makes.
pub fn draw_plan(scene: Scene, plan: &Plan) -> Scene {
    scene
        .marked(Marker::Share(plan.winner), plan.winners_cells)
        .marked(Marker::Share(plan.winner.opponent()), plan.losers_cells)
        .marked(Marker::Spare, plan.spare_cells)
        .marked(Marker::Line, plan.fours)
}

/// `scene` with the move of `hint`, and the lines that it is about.
pub fn draw_hint(scene: Scene, hint: &Hint) -> Scene {
    draw_merit(scene, hint.merit.as_ref()).marked(Marker::Target, hint.cell)
}

/// `game` with the move of `tip`, and the lines that it is about.
pub fn draw_tip(game: &Game, tip: &Tip) -> Scene {
    let scene = Scene::of(game);
    let scene = match &tip.ground {
        Some(Ground::Proof(merit)) => draw_merit(scene, Some(merit)),
        Some(Ground::Aim(line)) => scene.marked(Marker::Line, *line),
        Some(Ground::Habit(habit)) => scene.outlining(&habit.lines(game, tip.cell)),
        None => scene,
    };
    scene.marked(Marker::Target, tip.cell)
}

/// `game` with `tip`, and the numbered moves of its proof if it has one.
pub fn draw_tip_in_full(game: &Game, tip: &Tip) -> Scene {
    let scene = Scene::of(game);
    let scene = match &tip.ground {
        Some(Ground::Proof(Merit::Plays(attack) | Merit::Stops(attack))) => {
            draw_gain(draw_steps(scene, attack.attacker, &attack.moves), attack)
        }
        Some(Ground::Proof(Merit::Avoids(tried, attack))) => {
            draw_mistake(scene, *tried, Some(&Fault::Allows(attack.clone())))
        }
        _ => return draw_tip(game, tip),
    };
    scene.marked(Marker::Target, tip.cell)
}

fn draw_merit(scene: Scene, merit: Option<&Merit>) -> Scene {
    let opponent = scene.position.turn().opponent();
    match merit {
        Some(Merit::Plays(attack) | Merit::Stops(attack) | Merit::Delays(attack)) => {
            draw_danger(scene, attack)
        }
        Some(Merit::Avoids(tried, attack)) => {
            draw_danger(scene, attack).marked(Marker::Danger, *tried)
        }
        Some(Merit::Follows(plan)) => draw_plan(scene, plan),
        Some(Merit::OnlySafeMove(traps)) => scene.marked(Marker::Threat(opponent), *traps),
        _ => scene,
    }
}
