use leptos::prelude::*;
use quatre_club::game::Event;
use quatre_web::ui::{
    Board, Scene,
    live::flag,
    shortcuts::{Shortcut, on_shortcut},
};

use super::{
    later::{Later, Part},
    seat_bar::SeatBar,
    status_line::StatusLine,
};
use crate::state::session;

#[component]
pub fn PlayScreen() -> impl IntoView {
    let session = session();
    on_shortcut(move |shortcut| {
        match shortcut {
            Shortcut::Column(column) => session.press(column),
            // A room's controls have shortcuts of their own.
            Shortcut::Letter(_) if untrack(|| session.is_in_room()) => return false,
            Shortcut::Letter('n') => session.new_game(),
            Shortcut::Letter('u') => session.send(Event::Undo),
            Shortcut::Letter('r') => session.send(Event::Redo),
            Shortcut::Letter(_) => return false,
        }
        true
    });
    // Two computers do not play on for nobody.
    on_cleanup(move || session.send(Event::Run(false)));

    let scene = Memo::new(move |_| {
        let scene = Scene {
            marks: session.marks.get(),
            ..Scene::of(&session.game.read())
        };
        if session.shows_threats() {
            scene.with_threats()
        } else {
            scene
        }
    });
    let preview = Memo::new(move |_| session.turn.get().filter(|_| session.is_persons_turn()));
    view! {
        <div class="play">
            <SeatBar />
            <div class="board-side" data-refused=flag(move || session.refusal.read().is_some())>
                <StatusLine />
                <Later part=Part::TrapKey />
                <Board
                    scene
                    preview
                    armed=session.armed
                    on_press=Callback::new(move |column| session.press(column))
                />
            </div>
            <Later part=Part::AroundTheBoard />
        </div>
    }
}
