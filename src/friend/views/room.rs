use quatre_club::{
    Name,
    journal::Fact,
    people::{Person, PersonId, Who},
};
use quatre_room::Action;

use super::{
    controls::{Controls, FreeSeat},
    invitation::{Invitation, InvitationButtons},
    join_panel::JoinPanel,
    next_step::NextStep,
    remarks::Remarks,
};
use crate::{
    frame::PersonLine,
    friend::{
        live_room::{LiveRoom, live_room},
        words,
    },
    platform::random,
    prelude::*,
    state::{journal, people},
};

/// All that stands under the board in a room.
#[component]
pub fn RoomControls() -> impl IntoView {
    let live_room = live_room();
    let room = live_room.watch(|shown| Some(shown.invitation));
    let inside = move || {
        room.get()
            .map(|_| {
                view! {
                    <div class="room">
                        <Inside live_room />
                    </div>
                }
            })
            .into_any()
    };
    tracked(inside)
}

#[component]
fn Inside(live_room: LiveRoom) -> impl IntoView {
    let awaits_guest = live_room.watch(|shown| shown.view.awaits_guest());
    let has_seat = live_room.watch(|shown| shown.view.role().is_some());
    let buttons = move || match awaits_guest.get() {
        _ if !has_seat.get() => view! { <JoinPanel live_room /> }.into_any(),
        true => view! { <InvitationButtons live_room /> }.into_any(),
        false => view! { <Controls live_room /> }.into_any(),
    };
    let is_arriving = live_room.watch(|shown| shown.view.awaits_guest() || shown.is_invited());
    let person = live_room.watch(|shown| shown.view.role().and(shown.person));
    let (is_loaded, stage) = (
        memo(journal::is_loaded),
        live_room.watch(|shown| shown.view.table.stage()),
    );
    // Once a name is typed the field stays until the next move, so that a slip can be mended.
    let nameless = memo(move || {
        stage.get();
        person.get().filter(|&id| {
            is_loaded.get() && untrack(|| people::person(id, |person| person.name.is_empty()))
        })
    });
    let name_field = move || {
        nameless
            .get()
            .map(|id| view! { <NameField live_room id /> })
            .into_any()
    };
    let for_watchers = move || {
        let details = || {
            view! {
                <details>
                    <summary>{words::INVITE_WATCHER.tracked()}</summary>
                    <Invitation live_room />
                </details>
            }
        };
        (has_seat.get() && !awaits_guest.get())
            .then(details)
            .into_any()
    };
    view! {
        {tracked(buttons)}
        <NextStep live_room />
        <p class="aside" hidden=tracked(move || !is_arriving.get())>
            {words::PRIVACY.tracked()}
        </p>
        <Remarks live_room />
        {tracked(move || {
            awaits_guest.get().then(|| view! { <Host live_room person /> }).into_any()
        })}
        {tracked(name_field)}
        {tracked(move || awaits_guest.get().then(|| view! { <Invitation live_room /> }).into_any())}
        <FreeSeat live_room />
        {tracked(for_watchers)}
    }
}

/// Which of the device's people invites, if it has several.
#[component]
fn Host(live_room: LiveRoom, person: Memo<Option<PersonId>>) -> impl IntoView {
    let shown = memo(move || person.get().map(|id| people::person(id, Person::id)));
    let people = memo(move || people::to_choose_from(shown.get().as_slice()));
    let choose = move |id: Option<PersonId>| {
        let who = untrack(|| people::person(id.unwrap_or_default(), Person::who));
        live_room.sit(&who, Action::Introduce(who.clone()));
    };
    view! { <PersonLine legend=words::WHO_INVITES people shown on_choose=Callback::new(choose) /> }
}

/// Names the person `id`, who has the seat.
#[component]
fn NameField(live_room: LiveRoom, id: PersonId) -> impl IntoView {
    let rename = move |name: Name| {
        let label =
            untrack(|| people::person(id, |person| person.renamed(random::seed(), name.clone())));
        journal::record(Fact::Label(label));
        live_room.act(Action::Introduce(Who { id, name }));
    };
    let name = live_room.watch(|shown| {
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
                on:change=move |event| rename(event_target_value(&event).into())
            />
        </label>
    }
}
