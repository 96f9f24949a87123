use quatre_engine::{Player, rules::Move};

use crate::{
    frame::Presses,
    prelude::*,
    state::address,
    ui::{GameBoard, Scene},
};

/// A board in the colours of the address's game, whose presses go to `presses`.
#[component]
pub fn CoachBoard(
    scene: Memo<Scene>,
    presses: Presses,
    /// Whose disc hovers above the column pointed at.
    #[prop(optional, into)]
    preview: Signal<Option<Player>>,
    #[prop(optional, into)] is_locked: Signal<bool>,
    #[prop(optional)] note: Option<Callback<Move, Option<String>>>,
) -> impl IntoView {
    view! {
        <GameBoard
            scene
            start=Signal::derive(address::start)
            preview
            is_locked
            armed=Signal::derive(move || presses.armed())
            on_press=Callback::new(move |play| presses.press(play))
            note=Callback::new(move |play| note?.run(play))
        />
    }
}
