use quatre_engine::coach::{Fault, Lesson, Three};
use quatre_web::ui::{Marker, Scene, hints::draw_attack};

/// `scene`, the board just after a move, with that move's fault and the better move.
pub fn draw_lesson(scene: Scene, lesson: &Lesson) -> Scene {
    let (position, played) = (scene.position, scene.last);
    let (mover, opponent) = (position.turn().opponent(), position.turn());
    let three = |scene: Scene, side, three: &Three| {
        scene
            .marked(Marker::Line, three.discs)
            .marked(Marker::Threat(side), three.threat)
    };
    let scene = match &lesson.fault {
        // The missed line cannot be drawn through the disc that was played instead.
        Some(Fault::Misses(attack)) if played.is_some_and(|cell| attack.moves.contains(&cell)) => {
            scene
                .marked(Marker::Line, attack.discs)
                .marked(Marker::Threat(mover), attack.threats)
        }
        Some(Fault::Misses(attack) | Fault::Allows(attack) | Fault::PlaysUnder(attack)) => {
            draw_attack(scene, attack)
        }
        Some(Fault::SpoilsThreat(cell)) => scene.marked(Marker::Threat(mover), *cell),
        Some(Fault::OpensCell(cell) | Fault::LeavesCell(cell)) => {
            scene.marked(Marker::Step(opponent, 1), *cell)
        }
        Some(Fault::AllowsThree(made)) => {
            three(scene, opponent, made).marked(Marker::Step(opponent, 1), made.cell)
        }
        Some(Fault::MissesThree(missed)) => three(scene, mover, missed),
        Some(Fault::LeavesCentre(_) | Fault::HugsEdge) | None => scene,
    };
    let crossed = played.map(|cell| (Marker::Danger, cell));
    let marks = crossed
        .into_iter()
        .chain(lesson.better.map(|cell| (Marker::Target, cell)));
    marks.fold(scene, |scene, (mark, cell)| scene.marked(mark, cell))
}
