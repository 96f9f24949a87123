use leptos::prelude::*;
use quatre_club::{
    game::Event,
    route::{ReviewPage, ReviewPlace, View},
};
use quatre_engine::coach::Hint as Advice;
use quatre_messages::coach::HintFor;
use quatre_web::{
    live,
    platform::job::Job,
    ui::{
        Button, LinkButton, Scene,
        announcer::announce,
        hints,
        shortcuts::{Shortcut, on_shortcut},
    },
};

use crate::state::session;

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
    let is_offered =
        Memo::new(move |_| session.is_persons_turn() && session.seats.read().allow_hints());
    let thinking = StoredValue::new(None::<Job>);
    let message = move || {
        let position = session.game.read_untracked().position();
        match &*stage.read() {
            Stage::Hidden => String::new(),
            Stage::Thinking(_) => hints::THINKING.to_string(),
            Stage::Nudge(hint) => hints::nudge(position, hint) + " " + hints::PRESS_AGAIN.get(),
            Stage::Answer(hint) => hints::advice(position, hint),
            Stage::Failed => hints::unavailable(),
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
            session.send(Event::Assisted);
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
        _ if !is_offered.get_untracked() => {}
        Stage::Hidden | Stage::Failed => {
            show(Stage::Thinking(false));
            thinking.set_value(Some(Job::spawn(async move { think().await })));
        }
        Stage::Thinking(_) => stage.set(Stage::Thinking(true)),
        Stage::Nudge(hint) | Stage::Answer(hint) => show(Stage::Answer(hint)),
    };
    on_shortcut(move |shortcut| {
        (shortcut == Shortcut::Letter('h'))
            .then(|| press(()))
            .is_some()
    });
    on_cleanup(move || session.marks.set(Vec::new()));
    // A hint is about one position and one turn.
    Effect::new(move || {
        _ = (session.moment.read(), session.turn.read());
        thinking.set_value(None);
        if !matches!(*stage.read_untracked(), Stage::Hidden) {
            stage.set(Stage::Hidden);
        }
    });

    let line = move || {
        stage.track();
        let game = session.game.get_untracked();
        let page = ReviewPage {
            moves: game.clone().into(),
            side: None,
            place: ReviewPlace::PlayOut(game),
        };
        View::Review(page).to_string()
    };
    view! {
        <Button
            class="icon-hint"
            label=hints::HINT
            on_press=Callback::new(press)
            enabled=live(move || is_offered.get())
        />
        <p
            class="hint"
            hidden=live(move || matches!(*stage.read(), Stage::Hidden))
            data-answer=live(move || matches!(*stage.read(), Stage::Answer(_)).then(String::new))
        >
            {live(message)}
            <LinkButton class="quiet" label=hints::PLAY_IT_OUT href=live(line) />
        </p>
    }
}
