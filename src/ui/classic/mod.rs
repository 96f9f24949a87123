//! The classic game on a board: this is where its rules are turned into what a board is told.

mod lines;
mod scene;

use quatre_engine::{Column, HEIGHT, Player, WIDTH};
use quatre_page::route::Preamble;

pub use self::scene::Scene;
use super::board::{Board, Size, StillBoard};
use crate::prelude::*;

const SIZE: Size = Size {
    columns: WIDTH,
    rows: HEIGHT,
};

/// A [`Board`] that shows a [`Scene`], and speaks in the engine's columns.
#[component]
pub fn ClassicBoard(
    #[prop(into)] scene: Signal<Scene>,
    /// Who began, which decides the colours, and where the known moves begin.
    #[prop(optional, into)]
    start: Signal<Preamble>,
    #[prop(into)] preview: Signal<Option<Player>>,
    on_press: Callback<Column>,
    #[prop(optional)] note: Option<Callback<Column, Option<String>>>,
    #[prop(optional, into)] armed: Signal<Option<Column>>,
) -> impl IntoView {
    view! {
        <Board
            size=SIZE
            contents=memo(move || scene.read().contents(start.get()))
            preview=Signal::derive(move || Some(start.get().colour(preview.get()?)))
            on_press=Callback::new(move |index: usize| on_press.run(Column::ALL[index]))
            note=Callback::new(move |index: usize| note?.run(Column::ALL[index]))
            armed=Signal::derive(move || armed.get().map(Column::index))
        />
    }
}

/// A small picture of a [`Scene`].
#[component]
pub fn Diagram(
    scene: Scene,
    #[prop(optional)] start: Preamble,
    /// What it shows, in words.
    #[prop(into)]
    description: Tracked<String>,
) -> impl IntoView {
    view! { <StillBoard size=SIZE contents=scene.contents(start) description /> }
}
