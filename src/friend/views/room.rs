use quatre_club::Name;
use quatre_room::Action;

use super::{
    controls::{Controls, FreeSeat},
    door::Door,
    invitation::{Invitation, InvitationButtons},
    next_step::NextStep,
    remarks::Remarks,
};
use crate::{
    friend::{
        line::{Line, line},
        words,
    },
    prelude::*,
};

/// All that stands under the board in a room.
#[component]
pub fn RoomControls() -> impl IntoView {
    let line = line();
    let room = line.watch(|shown| Some(shown.invitation));
    let inside = move || {
        room.get()
            .map(|_| {
                view! {
                    <div class="room">
                        <Inside line />
                    </div>
                }
            })
            .into_any()
    };
    tracked(inside)
}

#[component]
fn Inside(line: Line) -> impl IntoView {
    let awaits_guest = line.watch(|shown| shown.view.awaits_guest());
    let has_seat = line.watch(|shown| shown.view.role().is_some());
    let buttons = move || match awaits_guest.get() {
        _ if !has_seat.get() => view! { <Door line /> }.into_any(),
        true => view! { <InvitationButtons line /> }.into_any(),
        false => view! { <Controls line /> }.into_any(),
    };
    let name_field = move || {
        has_seat
            .get()
            .then(|| view! { <NameField line /> })
            .into_any()
    };
    let for_watchers = move || {
        let details = || {
            view! {
                <details>
                    <summary>{words::INVITE_WATCHER.tracked()}</summary>
                    <Invitation line />
                </details>
            }
        };
        (has_seat.get() && !awaits_guest.get())
            .then(details)
            .into_any()
    };
    view! {
        {tracked(buttons)}
        <NextStep line />
        <Remarks line />
        {tracked(move || awaits_guest.get().then(|| view! { <Invitation line /> }).into_any())}
        {tracked(name_field)}
        <FreeSeat line />
        {tracked(for_watchers)}
        <p class="aside">{words::PRIVACY.tracked()}</p>
    }
}

#[component]
fn NameField(line: Line) -> impl IntoView {
    let name = line.watch(|shown| {
        shown
            .view
            .role()
            .map(|role| shown.view.names[role as usize].as_str().to_owned())
    });
    view! {
        <label class="own-name">
            {words::YOUR_NAME.tracked()}
            // The name is sent once it is typed, since relays limit how often a page may speak.
            <input
                type="text"
                maxlength=Name::MAX_CHARACTERS.to_string()
                autocomplete="off"
                autocapitalize="words"
                enterkeyhint="done"
                placeholder=words::OPTIONAL.tracked()
                value=tracked(move || name.get())
                on:change=move |event| line.act(Action::Rename(event_target_value(&event).into()))
            />
        </label>
    }
}
