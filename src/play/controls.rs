use quatre_club::game::{Event, Match, Round};

use super::{
    chunks,
    feedback::situation,
    hint::Hint,
    pair::is_face_to_face,
    words::{play, status},
};
use crate::{
    prelude::*,
    state::session::session,
    ui::{Button, Eventually, announcer::announce},
};

/// The buttons under the board. They stay in place from the first move on.
#[component]
pub fn Controls() -> impl IntoView {
    let session = session();
    let can_undo = memo(move || session.ask(Match::can_undo));
    let has_clock = memo(move || session.round(|round| round.clock.is_some()));
    view! {
        <div class="controls" data-running=flag(move || !session.is_clock_paused())>
            <Button
                class="icon-new"
                label=play::NEW_GAME
                on_press=Callback::new(move |()| session.new_game())
            />
            <Button
                class="icon-undo"
                label=play::UNDO
                on_press=session.sender(Event::Undo)
                enabled=tracked(move || can_undo.get())
            />
            <When is=tracked(move || !has_clock.get())>
                <Hint />
            </When>
            <When is=tracked(move || has_clock.get())>
                <Pause />
            </When>
            <Eventually
                chunk=chunks::FACE_TO_FACE
                when=tracked(move || session.seats.read().are_both_here())
            />
            <Eventually
                chunk=chunks::SHARE
                when=tracked(move || session.game.read().ply() != 0 && !is_face_to_face())
            />
        </div>
    }
}

/// Stops the clock, or starts it again. In a timed game it takes the place of the hint.
#[component]
fn Pause() -> impl IntoView {
    let session = session();
    let is_paused = memo(move || session.is_clock_paused());
    let toggle = move |()| {
        session.send(Event::Pause(!is_paused.get_untracked()));
        announce(&untrack(|| status::status(&situation(session))));
    };
    view! {
        <Button
            class="icon-play pause"
            label=tracked(move || {
                if is_paused.get() { play::RESUME } else { play::PAUSE }.to_string()
            })
            on_press=Callback::new(toggle)
            enabled=tracked(move || is_paused.get() || session.round(Round::is_clock_running))
        />
    }
}

/// Offers to play again the moves that undo took back, for as long as that is possible.
#[component]
pub fn Redo() -> impl IntoView {
    let session = session();
    view! {
        <div class="redo" hidden=tracked(move || !session.ask(Match::can_redo))>
            <Button class="quiet icon-redo" label=play::REDO on_press=session.sender(Event::Redo) />
        </div>
    }
}
