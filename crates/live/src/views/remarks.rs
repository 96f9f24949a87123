use leptos::prelude::*;
use quatre_room::Connection;
use quatre_web::{
    live,
    ui::{
        Button,
        announcer::announce_too,
        i18n::{Text, common},
        live::flag,
    },
};

use crate::{desk::Desk, i18n};

/// Has each new text of `remark` read out.
fn speak(remark: Memo<Option<String>>) {
    Effect::new(move || remark.get().iter().for_each(|remark| announce_too(remark)));
}

/// Where requests stand, whether the friend is there, and what went wrong.
#[component]
pub fn Remarks(desk: Desk) -> impl IntoView {
    let request = desk.watch(i18n::request);
    let connection = desk.watch(i18n::connection);
    let is_offline = desk.watch(|shown| shown.connection == Connection::Offline);
    let fault = desk.watch(|shown| shown.friend_fault.map(i18n::friend_fault));
    speak(request);
    speak(desk.watch(|shown| {
        (shown.connection != Connection::Connecting).then(|| i18n::connection(shown))
    }));
    view! {
        <p class="request" hidden=live(move || request.read().is_none())>
            {live(move || request.get().unwrap_or_default())}
        </p>
        <p class="connection" data-offline=flag(move || is_offline.get())>
            {live(move || connection.get())}
        </p>
        {live(move || {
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

/// Says why the link just opened, or the move in it, was of no use.
#[component]
pub fn LinkNotice(desk: Desk) -> impl IntoView {
    let notice = move |fault| {
        view! {
            <div class="notice">
                <Alert text=i18n::link_fault(fault) />
                <Button
                    label=common::CLOSE
                    on_press=Callback::new(move |()| desk.link_fault.set(None))
                />
            </div>
        }
    };
    live(move || desk.link_fault.get().map(notice).into_any())
}

#[component]
fn Alert(text: Text) -> impl IntoView {
    view! { <p role="alert">{text.live()}</p> }
}
