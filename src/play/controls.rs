use quatre_club::game::{Event, Match, Round};

use super::{
    feedback::situation,
    hint::Hint,
    invite::Invite,
    words::{play, status},
};
use crate::{
    prelude::*,
    state::session::{link_to_send, session},
    ui::{Button, ShareButton, announcer::announce},
};

/// The four buttons under the board. They stay in place whatever the game does.
#[component]
pub fn Controls() -> impl IntoView {
    let session = session();
    let can_undo = memo(move || session.ask(Match::can_undo));
    let has_clock = memo(move || session.round(|round| round.clock.is_some()));
    let sent_at = RwSignal::new(None);
    let share = move |()| {
        session.send(Event::LinkSent);
        sent_at.set(Some(session.moment.get_untracked()));
    };
    // Share is the first thing tried by those who want to play a friend.
    let is_sent = memo(move || sent_at.get() == Some(session.moment.get()));
    let explanation = move || {
        let text = tracked(move || session.round(play::what_is_sent).to_string());
        is_sent
            .get()
            .then(|| view! { <p class="what-is-sent">{text} <Invite rules=session.rules /></p> })
            .into_any()
    };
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
            {tracked(explanation)}
            <ShareButton
                link=tracked(move || link_to_send(session))
                on_share=Callback::new(share)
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

/// In a game by link, the one thing to do once one has moved.
#[component]
pub fn SendMove() -> impl IntoView {
    let session = session();
    let label = memo(move || {
        let (seats, game) = (session.seats.read(), session.game.read());
        let is_friends_turn = seats.is_remote() && seats.own_side()? != game.turn();
        is_friends_turn.then_some(if game.ply() == 0 {
            play::SEND_LINK
        } else {
            play::SEND_MOVE
        })
    });
    tracked(move || {
        let button = |label| {
            view! {
                <div class="send-move">
                    <ShareButton
                        class="primary icon-share"
                        label
                        link=tracked(move || link_to_send(session))
                    />
                </div>
            }
        };
        label.get().map(button).into_any()
    })
}
