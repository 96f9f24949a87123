use quatre_club::game::{Event, Match};
use quatre_page::{Settings, Speed};

use super::words::{play, settings};
use crate::{
    platform::{page, storage},
    prelude::*,
    state::{self, session::session},
    ui::{Button, Choices},
};

/// Pauses, steps and paces a game between two computers.
#[component]
pub fn WatchControls() -> impl IntoView {
    let session = session();
    let running = move || session.ask(Match::is_running);
    let unfinished = move || session.turn.get().is_some();
    // Two computers do not play on for nobody.
    effect(move || {
        if !page::is_visible() && running() {
            session.send(Event::Run(false));
        }
    });
    view! {
        <div class="watch-controls" data-running=flag(running)>
            <Button
                class="primary icon-play"
                label=tracked(move || if running() { play::PAUSE } else { play::RUN }.to_string())
                on_press=Callback::new(move |()| session.send(Event::Run(!running())))
                enabled=tracked(unfinished)
            />
            <Button
                class="icon-last"
                label=play::STEP
                on_press=session.sender(Event::Step)
                enabled=tracked(unfinished)
            />
            <Choices
                name="speed"
                legend=settings::SPEED
                options=&[Speed::Slow, Speed::Normal, Speed::Fast]
                label=|speed| settings::speed(speed).to_string()
                chosen=tracked(|| state::settings().speed)
                on_choose=Callback::new(|speed| storage::update(|settings: &mut Settings| {
                    settings.speed = speed;
                }))
            />
        </div>
    }
}
