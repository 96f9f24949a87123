use leptos::prelude::*;
use quatre_web::{
    components::{Board, Scene},
    host, live, route,
    shortcuts::{Shortcut, on_shortcut},
};

use super::{
    apprentice_says::ApprenticeSays,
    controls::Controls,
    notices::{GameNotices, PageNotices},
    score_panel::ScorePanel,
    settings::Settings,
    status_line::StatusLine,
};
use crate::{
    game::{Event, Match},
    i18n::play,
    state::session,
};

#[component]
pub fn PlayScreen() -> impl IntoView {
    let session = session();
    on_shortcut(move |shortcut| {
        let event = match shortcut {
            Shortcut::Column(column) => Event::Drop(column),
            Shortcut::Letter('n') => Event::NewGame,
            Shortcut::Letter('u') => Event::Undo,
            Shortcut::Letter('r') => Event::Redo,
            Shortcut::Letter(_) => return false,
        };
        session.send(event);
        true
    });
    // Two computers do not play on for nobody.
    on_cleanup(move || session.send(Event::Run(false)));
    Effect::new(move || {
        if !host::is_visible() && session.is(Match::is_running) {
            session.send(Event::Run(false));
        }
    });

    let scene = Memo::new(move |_| Scene {
        marks: session.marks.get(),
        ..Scene::of(&session.game.read())
    });
    let preview = Signal::derive(move || {
        session
            .is_persons_turn()
            .then(|| session.game.read().position().turn())
    });
    let debug = route::parameter("debug").is_some();
    let reasoning = move || {
        session
            .decision
            .get()
            .filter(|_| debug)
            .map(|decision| play::reasoning(&decision.reasoning))
    };
    view! {
        <div class="stage play">
            <div class="board-side" data-refused=live(move || session.refusal.get().map(|_| String::new()))>
                <StatusLine />
                <Board scene preview on_press=Callback::new(move |column| session.send(Event::Drop(column))) />
            </div>
            <Controls />
            <ApprenticeSays />
            <p class="debug" hidden=!debug>{live(move || reasoning().unwrap_or_default())}</p>
            <GameNotices />
            <PageNotices />
            <ScorePanel />
            <Settings />
        </div>
    }
}
