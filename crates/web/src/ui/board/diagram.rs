use leptos::prelude::*;
use quatre_engine::Column;

use super::{
    cells::{cells, row_numbers},
    scene::Scene,
};
use crate::ui::live::Live;

/// A small board that is only a picture.
#[component]
pub fn Diagram(
    /// What it shows.
    scene: Scene,
    /// What it shows, in words.
    #[prop(into)]
    description: Live<String>,
) -> impl IntoView {
    let column = |column| {
        view! { <span class="column">{cells(scene.column(column).map(RwSignal::new), column)}</span> }
    };
    view! {
        <span class="board diagram" role="img" aria-label=description>
            {Vec::from(Column::ALL.map(column))}
            {row_numbers()}
        </span>
    }
}
