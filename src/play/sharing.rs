use quatre_club::game::Event;

use super::{invite::Invite, words::play};
use crate::{
    prelude::*,
    state::session::{link_to_send, session},
    ui::ShareButton,
};

/// The button that shares the game, and what it then says of its link.
#[component]
pub fn Share() -> impl IntoView {
    let session = session();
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
        {tracked(explanation)}
        <ShareButton link=tracked(move || link_to_send(session)) on_share=Callback::new(share) />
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
