use leptos::prelude::*;
use quatre_engine::Column;

use super::{Scene, disc::cells};
use crate::Live;

/// A small board that is only a picture.
#[component]
pub fn Diagram(
    /// What it shows.
    scene: Scene,
    /// What it shows, in words.
    #[prop(into)]
    description: Live<String>,
) -> impl IntoView {
    let scene = Signal::stored(scene);
    let columns =
        Column::ALL.map(|column| view! { <span class="column">{cells(scene, column)}</span> });
    view! { <span class="board diagram" role="img" aria-label=description>{Vec::from(columns)}</span> }
}
