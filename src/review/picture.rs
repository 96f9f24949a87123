use quatre_engine::{Cell, Cells, HEIGHT, WIDTH};

use crate::{
    coach::words::marks,
    prelude::*,
    ui::{Diagram, Scene},
};

/// `scene` playing out, with a band through each line of four that lies in `fours`, and a
/// dotted one through each of `blocked`.
#[component]
pub fn Picture(scene: Scene, fours: Cells, blocked: Vec<Cells>) -> impl IntoView {
    // The dot on the last disc would be one marker too many.
    let scene = Scene {
        last: None,
        ..scene
    };
    let steps = scene
        .marks
        .iter()
        .filter(|(marker, _)| marker.step().is_some())
        .count();
    let blocked: String = blocked.into_iter().map(bands).collect();
    let description = marks::describe(&scene);
    view! {
        <div class="board-side playing-out" style:--steps=steps.to_string()>
            <Diagram scene description=tracked(move || description.clone()) />
            <svg class="fours" viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">
                <path d=bands(fours) />
                <path class="blocked" d=blocked />
            </svg>
        </div>
    }
}

/// The path along each four, broken at the middle of each cell to leave its marker clear. A cell is one unit wide.
fn bands(fours: Cells) -> String {
    let holds = |(x, y): (isize, isize)| {
        let is_there = |cell: Cell| (cell.column().index() as isize, cell.row() as isize) == (x, y);
        fours.iter().any(is_there)
    };
    let mut path = String::new();
    for cell in fours.iter() {
        let (x, y) = (cell.column().index() as isize, cell.row() as isize);
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            if (1..4).all(|nth| holds((x + nth * right, y + nth * up))) {
                for along in [0.25, 1.25, 2.25] {
                    let (right, up) = (right as f32, up as f32);
                    let (x, y) = (x as f32 + 0.5 + along * right, y as f32 + 0.5 + along * up);
                    path += &format!("M{x} {}l{} {}", HEIGHT as f32 - y, right / 2.0, -up / 2.0);
                }
            }
        }
    }
    path
}
