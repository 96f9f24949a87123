use leptos::prelude::*;
use quatre_web::{
    components::{Button, ShareButton},
    live, share,
};

use super::hint::Hint;
use crate::{
    game::{Event, Match, Mode},
    i18n::play,
    state::session,
};

/// The buttons beside the board.
#[component]
pub fn Controls() -> impl IntoView {
    let session = session();
    let link = move || share::link(&session.game.read(), Some(session.setup.get().versus()));
    let running = move || session.is(Match::is_running);
    let unfinished = move || session.game.read().outcome().is_none();
    view! {
        <div class="controls">
            <Button class="icon-new" label=play::NEW_GAME on_press=session.sender(Event::NewGame) />
            <Button class="icon-undo" label=play::UNDO on_press=session.sender(Event::Undo) enabled=live(move || session.is(Match::can_undo)) />
            <Button class="icon-redo" label=play::REDO on_press=session.sender(Event::Redo) enabled=live(move || session.is(Match::can_redo)) />
            <Hint />
            <ShareButton link=live(link) />
        </div>
        <div
            class="watch-controls"
            hidden=live(move || session.setup.get().mode != Mode::Watch)
            data-running=live(move || running().then(String::new))
        >
            <Button
                class="primary icon-play"
                label=live(move || if running() { play::PAUSE } else { play::RUN }.to_string())
                on_press=Callback::new(move |()| session.send(Event::Run(!running())))
                enabled=live(unfinished)
            />
            <Button class="icon-last" label=play::STEP on_press=session.sender(Event::Step) enabled=live(unfinished) />
        </div>
    }
}
