use leptos::prelude::*;
use quatre_club::Name;
use quatre_room::{Action, Role};
use quatre_web::{
    live,
    platform::{bridge, room::RoomNews},
};

use super::{
    controls::Controls,
    invitation::{Invitation, InvitationButtons},
    next_step::NextStep,
    remarks::{LinkNotice, Remarks},
};
use crate::{desk::Desk, i18n, shown::Shown};

/// Everything that this bundle draws.
#[component]
pub fn Room() -> impl IntoView {
    let desk = Desk::start();
    Effect::new(move || {
        desk.asked.track();
        let news = desk.shown.read().as_ref().map(|shown| RoomNews {
            round: shown.round(),
            wins: Role::BOTH.map(|role| shown.view.table.score()[role as usize].into()),
            headline: i18n::headline(shown).unwrap_or_default(),
            presence: i18n::presence(shown).unwrap_or_default(),
        });
        if let Some(news) = news {
            untrack(|| bridge::send(&news));
        }
    });
    let room = desk.watch(|shown| Some(shown.invitation));
    view! {
        <LinkNotice desk />
        {live(move || room.get().map(|_| view! { <Inside desk /> }).into_any())}
    }
}

#[component]
fn Inside(desk: Desk) -> impl IntoView {
    let awaits_guest = desk.watch(Shown::awaits_guest);
    let has_seat = desk.watch(|shown| shown.view.role.is_some());
    let buttons = move || match awaits_guest.get() {
        true => view! { <InvitationButtons desk /> }.into_any(),
        false => view! { <Controls desk /> }.into_any(),
    };
    let name_field = move || {
        has_seat
            .get()
            .then(|| view! { <NameField desk /> })
            .into_any()
    };
    let for_watchers = move || {
        let details = || {
            view! {
                <details>
                    <summary>{i18n::INVITE_WATCHER.live()}</summary>
                    <Invitation desk />
                </details>
            }
        };
        (!awaits_guest.get()).then(details).into_any()
    };
    view! {
        {live(buttons)}
        <NextStep desk />
        <Remarks desk />
        {live(move || awaits_guest.get().then(|| view! { <Invitation desk /> }).into_any())}
        {live(name_field)}
        {live(for_watchers)}
        <p class="aside">{i18n::PRIVACY.live()}</p>
    }
}

#[component]
fn NameField(desk: Desk) -> impl IntoView {
    let name = desk.watch(|shown| {
        shown
            .view
            .role
            .map(|role| shown.view.names[role as usize].to_string())
    });
    view! {
        <label class="own-name">
            {i18n::YOUR_NAME.live()}
            // The name is sent once it is typed, since relays limit how often a page may speak.
            <input
                type="text"
                maxlength=Name::MAX_CHARACTERS.to_string()
                autocomplete="off"
                autocapitalize="words"
                enterkeyhint="done"
                placeholder=i18n::OPTIONAL.live()
                value=live(move || name.get())
                on:change=move |event| desk.act(Action::Rename(event_target_value(&event).into()))
            />
        </label>
    }
}
