use leptos::prelude::*;
use quatre_engine::{Cell, Cells, HEIGHT, WIDTH};
use quatre_web::ui::{Diagram, Scene, live::live};

use crate::i18n::marks;

/// `scene` playing out, with a band through each line of four that lies in `fours`.
#[component]
pub fn Picture(scene: Scene, fours: Cells) -> impl IntoView {
    let steps = scene
        .marks
        .iter()
        .filter(|(marker, _)| marker.step().is_some())
        .count();
    let description = marks::describe(&scene);
    view! {
        <div class="board-side playing-out" style:--steps=steps.to_string()>
            <Diagram scene description=live(move || description.clone()) />
            <svg class="fours" viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">
                <path d=bands(fours) />
            </svg>
        </div>
    }
}

/// The path from the first cell of each four to its last. A cell is one unit wide.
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
                path += &format!(
                    "M{x}.5 {}.5l{} {}",
                    HEIGHT as isize - 1 - y,
                    3 * right,
                    -3 * up
                );
            }
        }
    }
    path
}
