use super::marks::Marks;
use crate::{frame::Presses, prelude::*, state::session::session, ui::AnyBoard};

/// The board of a game that is not classic. It lasts until the rules change.
#[component]
pub fn OtherBoard() -> impl IntoView {
    let (session, marks, presses) = (
        session(),
        expect_context::<Marks>(),
        expect_context::<Presses>(),
    );
    view! {
        <AnyBoard
            rules=session.rules.get_untracked()
            game=session.game
            preview=Signal::derive(move || session.turn.get().filter(|_| session.is_persons_turn()))
            armed=Signal::derive(move || presses.armed())
            marks=Signal::derive(move || marks.moves())
            on_move=Callback::new(move |play| presses.press(play))
        />
    }
}
