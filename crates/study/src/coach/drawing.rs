//! What the coach draws on a board.

use quatre_engine::{
    Cell, Cells,
    coach::{Attack, Fault, Lesson, Moment, Remedy},
};
use quatre_web::ui::{
    Marker, Scene,
    hints::{draw_attack, draw_gain, draw_line},
};

/// `scene`, the board just after a move, with that move's fault and the better move.
pub fn draw_lesson(scene: Scene, lesson: &Lesson) -> Scene {
    let played: Cells = scene.last.into_iter().collect();
    let scene = match &lesson.fault {
        Some(Fault::Allows(attack) | Fault::PlaysUnder(attack)) => draw_attack(scene, attack),
        // Drawing a missed attack would give the answer away.
        Some(Fault::Misses(_)) | None => scene,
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
