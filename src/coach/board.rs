use quatre_engine::{Column, Player};

use crate::{
    frame::Presses,
    prelude::*,
    state::address,
    ui::{ClassicBoard, Scene},
};

/// A classic board in the colours of the address's game, whose presses go to `presses`.
#[component]
pub fn CoachBoard(
    scene: Memo<Scene>,
    presses: Presses,
    /// Whose disc hovers above the column pointed at.
    #[prop(optional, into)]
    preview: Signal<Option<Player>>,
    #[prop(optional)] note: Option<Callback<Column, Option<String>>>,
) -> impl IntoView {
    view! {
        <ClassicBoard
            scene
            start=Signal::derive(address::start)
            preview
            armed=Signal::derive(move || presses.armed()?.classic())
            on_press=Callback::new(move |column: Column| presses.press(column.into()))
            note=Callback::new(move |column| note?.run(column))
        />
    }
}
