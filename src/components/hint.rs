use leptos::prelude::*;
use quatre_engine::coach::Hint as Advice;
use quatre_messages::coach::HintFor;
use quatre_web::{
    announcer::announce,
    components::{Button, LinkButton, Scene},
    hints, live, route,
    shortcuts::{Shortcut, on_shortcut},
    task::Task,
};

use crate::{game::Event, state::session};

#[derive(Clone)]
enum Stage {
    Hidden,
    /// With whether the move itself has been asked for in the meantime.
    Thinking(bool),
    Failed,
    Nudge(Advice),
    Answer(Advice),
}

/// The Hint button and what it says: first a nudge, then the column and why.
#[component]
pub fn Hint() -> impl IntoView {
    let session = session();
    let stage = RwSignal::new(Stage::Hidden);
    let thinking = StoredValue::new(None::<Task>);
    let message = move || {
        let side = session.game.read_untracked().position().turn();
        match &*stage.read() {
            Stage::Hidden => String::new(),
            Stage::Thinking(_) => hints::THINKING.to_string(),
            Stage::Failed => hints::UNAVAILABLE.to_string(),
            Stage::Nudge(hint) => hints::nudge(side, hint) + " " + hints::PRESS_AGAIN.get(),
            Stage::Answer(hint) => hints::advice(side, hint),
        }
    };
    let show = move |next: Stage| {
        if let Stage::Answer(hint) = &next {
            let scene = Scene::of(&session.game.read_untracked());
            session.marks.set(hints::draw_hint(scene, hint).marks);
        }
        stage.set(next);
        announce(&untrack(message));
    };
    let think = async move || {
        let question = HintFor(session.game.get_untracked());
        let found = hints::consult(&question).await.ok().flatten();
        if found.is_some() {
            session.send(Event::HintUsed);
        }
        let asked_twice = matches!(*stage.read_untracked(), Stage::Thinking(true));
        show(found.map_or(
            Stage::Failed,
            if asked_twice {
                Stage::Answer
            } else {
                Stage::Nudge
            },
        ));
    };
    let press = move |()| match stage.get_untracked() {
        _ if !untrack(|| session.is_persons_turn()) => {}
        Stage::Hidden | Stage::Failed => {
            show(Stage::Thinking(false));
            thinking.set_value(Some(Task::spawn(async move { think().await })));
        }
        Stage::Thinking(_) => stage.set(Stage::Thinking(true)),
        Stage::Nudge(hint) | Stage::Answer(hint) => show(Stage::Answer(hint)),
    };
    on_shortcut(move |shortcut| {
        (shortcut == Shortcut::Letter('h'))
            .then(|| press(()))
            .is_some()
    });
    // A hint is about one position and one turn.
    Effect::new(move || {
        session.game.track();
        session.setup.track();
        thinking.set_value(None);
        stage.set(Stage::Hidden);
        session.marks.set(Vec::new());
    });

    let line = move || {
        let game = session.game.read();
        format!("{}/best/{}", route::review_href(&game, None), *game)
    };
    view! {
        <Button class="icon-hint" label=hints::HINT on_press=Callback::new(press) enabled=live(move || session.is_persons_turn()) />
        <p class="hint" hidden=live(move || matches!(*stage.read(), Stage::Hidden)) data-answer=live(move || matches!(*stage.read(), Stage::Answer(_)).then(String::new))>
            {live(message)}
            <LinkButton class="quiet" label=hints::PLAY_IT_OUT href=live(line) />
        </p>
    }
}
