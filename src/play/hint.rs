use quatre_club::game::Event;
use quatre_page::route::{Preamble, ReviewPage, ReviewPlace, View};

use super::{advice::Advice, chunks, marks::Marks};
use crate::{
    coach::words::hints,
    i18n::common,
    platform::job::Job,
    prelude::*,
    state::session::session,
    ui::{
        Button, LinkButton,
        announcer::announce,
        shortcuts::{Shortcut, on_shortcut},
    },
};

#[derive(Clone)]
enum Stage {
    Hidden,
    Thinking,
    /// The move itself has been asked for while the coach was thinking.
    ThinkingOfAnswer,
    Failed,
    Nudge(Advice),
    Answer(Advice),
}

/// The Hint button and what it says: first a nudge, then the column and why.
#[component]
pub fn Hint() -> impl IntoView {
    let (session, marks) = (session(), expect_context::<Marks>());
    let stage = RwSignal::new(Stage::Hidden);
    let is_offered = memo(move || session.is_persons_turn() && session.seats.read().allow_hints());
    let thinking = StoredValue::new(None::<Job>);
    let message = move || match &*stage.read() {
        Stage::Hidden => String::new(),
        Stage::Thinking | Stage::ThinkingOfAnswer => hints::THINKING.to_string(),
        Stage::Nudge(advice) => (advice.nudge)() + " " + hints::PRESS_AGAIN.get(),
        Stage::Answer(advice) => (advice.answer)(),
        Stage::Failed => hints::unavailable(),
    };
    let show = move |next: Stage| {
        if let Stage::Answer(advice) = &next {
            marks.draw(advice.marks.clone());
        }
        stage.set(next);
        announce(&untrack(message));
    };
    let think = async move || {
        let found = match chunks::ADVISE.load().await {
            Ok(advise) => advise(session.game.get_untracked()).await,
            Err(_) => None,
        };
        if found.is_some() {
            session.send(Event::Assisted);
        }
        let asked_twice = matches!(*stage.read_untracked(), Stage::ThinkingOfAnswer);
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
            show(Stage::Thinking);
            thinking.set_value(Some(Job::spawn(async move { think().await })));
        }
        Stage::Thinking | Stage::ThinkingOfAnswer => stage.set(Stage::ThinkingOfAnswer),
        Stage::Nudge(advice) | Stage::Answer(advice) => show(Stage::Answer(advice)),
    };
    on_shortcut(move |shortcut| {
        (shortcut == Shortcut::Letter('h'))
            .then(|| press(()))
            .is_some()
    });
    // A hint is about one position and one turn.
    effect(move || {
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
            start: Preamble::after(untrack(|| session.round(|round| round.began))),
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
            enabled=tracked(move || is_offered.get())
        />
        <p
            class="hint"
            hidden=tracked(move || matches!(*stage.read(), Stage::Hidden))
            data-answer=tracked(move || matches!(*stage.read(), Stage::Answer(_)).then(String::new))
        >
            {tracked(message)}
            <LinkButton class="quiet" label=hints::PLAY_IT_OUT href=tracked(line) />
            <When is=tracked(move || matches!(*stage.read(), Stage::Failed))>
                <Button label=common::RETRY on_press=Callback::new(press) />
            </When>
        </p>
    }
}
