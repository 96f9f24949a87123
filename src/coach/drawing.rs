//! What the coach draws on a board.

use quatre_engine::{
    Cell, Cells, Player,
    coach::{Attack, Fault, Hint, Lesson, Merit, Moment, Plan, Remedy},
};

use crate::ui::{Marker, Scene};

/// `scene`, the board just after a move, with that move's fault and the better move.
pub fn draw_lesson(scene: Scene, lesson: &Lesson) -> Scene {
    let played: Cells = scene.last.into_iter().collect();
    let scene = match &lesson.fault {
        Some(Fault::Allows(attack) | Fault::PlaysUnder(attack)) => draw_attack(scene, attack),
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

/// The better move of `moment`, and how it makes or meets the attack.
pub fn draw_remedy(moment: &Moment) -> Scene {
    let scene = draw_line(Scene::of(&moment.game), &moment.better_line);
    let scene = match &moment.fault {
        Fault::Misses(attack) => draw_gain(scene, attack),
        allowed => outline(scene, allowed.attack()),
    };
    let scene = match moment.remedy {
        Remedy::KeepsClosed(cell) if moment.better_line.len() == 1 => scene
            .marked(Marker::Line, cell)
            .marked(Marker::Danger, moment.played),
        Remedy::Undercuts(cell) => scene.marked(Marker::Threat(moment.side()), cell),
        _ => scene,
    };
    scene.marked(Marker::Target, moment.better)
}

/// The fours that `attack` was after, with nothing that says they come about.
fn outline(scene: Scene, attack: &Attack) -> Scene {
    scene.marked(Marker::Line, attack.fours())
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
pub fn draw_gain(scene: Scene, attack: &Attack) -> Scene {
    match attack.plan {
        Some(plan) => scene
            .marked(Marker::Line, plan.fours)
            .marked(Marker::Share(plan.winner), attack.threats),
        None => scene
            .marked(Marker::Line, attack.discs)
            .marked(Marker::Threat(attack.attacker), attack.threats),
    }
}

/// `scene` with the moves of `attack` numbered, and what it comes to.
pub fn draw_attack(scene: Scene, attack: &Attack) -> Scene {
    draw_gain(draw_steps(scene, attack.attacker, &attack.moves), attack)
}

/// `scene` with who gets each free cell under `plan`, and the four that it makes.
pub fn draw_plan(scene: Scene, plan: &Plan) -> Scene {
    scene
        .marked(Marker::Share(plan.winner), plan.winners_cells)
        .marked(Marker::Share(plan.winner.opponent()), plan.losers_cells)
        .marked(Marker::Spare, plan.spare_cells)
        .marked(Marker::Line, plan.fours)
}

/// `scene` with the move of `hint`, its reason, and the moves that lose soon.
pub fn draw_hint(scene: Scene, hint: &Hint) -> Scene {
    let opponent = scene.position.turn().opponent();
    let after = |scene, first: Cell, attack: &Attack| {
        draw_gain(
            draw_line(scene, &[&[first], &attack.moves[..]].concat()),
            attack,
        )
    };
    let (scene, crossed) = match &hint.merit {
        Some(Merit::Plays(attack) | Merit::Stops(attack)) => {
            (draw_attack(scene, attack), Cells::NONE)
        }
        Some(Merit::Follows(plan)) => (draw_plan(scene, plan), Cells::NONE),
        Some(Merit::OnlySafeMove(traps)) => {
            (scene.marked(Marker::Threat(opponent), *traps), hint.losing)
        }
        Some(Merit::Avoids(tried, attack)) => (after(scene, *tried, attack), (*tried).into()),
        Some(Merit::Delays(attack)) => (after(scene, hint.cell, attack), Cells::NONE),
        _ => (scene, hint.losing),
    };
    scene
        .marked(Marker::Danger, crossed)
        .marked(Marker::Target, hint.cell)
}
