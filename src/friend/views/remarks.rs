use quatre_room::{Connection, Presence};

use crate::{
    friend::{live_room::LiveRoom, words},
    i18n::Text,
    prelude::*,
    ui::announcer::announce_too,
};

/// Has each new text of `remark` read out.
fn speak(remark: Memo<Option<String>>) {
    effect(move || remark.get().iter().for_each(|remark| announce_too(remark)));
}

/// Where requests stand, whether the friend is there, and what went wrong.
#[component]
pub fn Remarks(live_room: LiveRoom) -> impl IntoView {
    let request = live_room.watch(words::request);
    let connection = live_room.watch(words::connection);
    let is_offline = live_room.watch(|shown| shown.connection.is_down());
    // The friend's card, or the status line, already shows that all is well.
    let is_known = live_room.watch(|shown| {
        shown.connection == Connection::Online
            && (shown.view.presence != Presence::Away || !shown.view.friend_known)
    });
    let fault = live_room.watch(|shown| shown.friend_fault.map(words::friend_fault));
    speak(request);
    speak(live_room.watch(|shown| {
        let is_news = shown.connection.is_down() || shown.view.presence != Presence::Unknown;
        is_news.then(|| words::connection(shown))
    }));
    view! {
        <p class="request" hidden=tracked(move || request.read().is_none())>
            {tracked(move || request.get().unwrap_or_default())}
        </p>
        <p
            class=tracked(move || {
                if is_known.get() { "connection visually-hidden" } else { "connection" }.to_owned()
            })
            data-offline=flag(move || is_offline.get())
        >
            {tracked(move || connection.get())}
        </p>
        {tracked(move || {
            fault
                .get()
                .map(|text| {
                    view! {
                        <div class="notice">
                            <Alert text />
                        </div>
                    }
                })
                .into_any()
        })}
    }
}

#[component]
fn Alert(text: Text) -> impl IntoView {
    view! { <p role="alert">{text.tracked()}</p> }
}
