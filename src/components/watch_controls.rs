use leptos::prelude::*;
use quatre_club::{
    Settings, Speed,
    game::{Event, Match},
};
use quatre_web::{
    live,
    platform::{page, storage},
    ui::{Button, Choices, live::flag},
};

use crate::{
    i18n::{play, settings},
    state::session,
};

/// Pauses, steps and paces a game between two computers.
#[component]
pub fn WatchControls() -> impl IntoView {
    let session = session();
    let running = move || session.is(Match::is_running);
    let unfinished = move || session.turn.get().is_some();
    // Two computers do not play on for nobody.
    Effect::new(move || {
        if !page::is_visible() && running() {
            session.send(Event::Run(false));
        }
    });
    view! {
        <div class="watch-controls" data-running=flag(running)>
            <Button
                class="primary icon-play"
                label=live(move || if running() { play::PAUSE } else { play::RUN }.to_string())
                on_press=Callback::new(move |()| session.send(Event::Run(!running())))
                enabled=live(unfinished)
            />
            <Button
                class="icon-last"
                label=play::STEP
                on_press=session.sender(Event::Step)
                enabled=live(unfinished)
            />
            <Choices
                name="speed"
                legend=settings::SPEED
                options=&[Speed::Slow, Speed::Normal, Speed::Fast]
                label=|speed| settings::speed(speed).to_string()
                chosen=live(|| storage::settings().speed)
                on_choose=Callback::new(|speed| storage::update(|settings: &mut Settings| {
                    settings.speed = speed;
                }))
            />
        </div>
    }
}
