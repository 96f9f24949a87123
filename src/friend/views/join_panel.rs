use quatre_page::draft::Place;
use quatre_room::{Action, Role, Standing};

use super::controls::LeaveButton;
use crate::{
    frame::{PersonPicker, focus_board},
    friend::{live_room::LiveRoom, snapshot::RoomSnapshot, words::seats as words},
    platform::offline::{self, Installing},
    prelude::*,
    state::{drafting::Drafting, journal, people::everyone},
    ui::{Button, announcer::announce_too},
};

/// What a browser with no seat can do: take the free one, or ask for its own.
#[component]
pub fn JoinPanel(live_room: LiveRoom) -> impl IntoView {
    let is_invited = live_room.watch(RoomSnapshot::is_invited);
    let is_unknown = live_room.watch(|shown| shown.view.standing == Standing::Invited);
    let message = live_room.watch(words::for_visitor);
    effect(move || announce_too(&message.get()));
    let choices = move || match (journal::is_loaded(), is_invited.get()) {
        (false, _) => ().into_any(),
        (true, true) => view! { <Join live_room /> }.into_any(),
        (true, false) if is_unknown.get() => view! {
            <div class="answer">
                <LeaveButton />
            </div>
        }
        .into_any(),
        (true, false) => view! { <AskSeat live_room /> }.into_any(),
    };
    view! {
        <div class="door" data-invited=flag(move || is_invited.get())>
            <p hidden=tracked(move || is_invited.get())>{tracked(move || message.get())}</p>
            {tracked(choices)}
        </div>
    }
}

#[component]
fn Join(live_room: LiveRoom) -> impl IntoView {
    let drafting = Drafting::start();
    let join = move |()| {
        let who = drafting.commit_person();
        live_room.sit(&who, Action::Join(who.clone()));
        focus_board();
    };
    view! {
        <PersonPicker drafting place=Place::Alone />
        <div class="answer">
            <Button class="primary" label=words::JOIN on_press=Callback::new(join) />
            <LeaveButton />
        </div>
    }
}

#[component]
fn AskSeat(live_room: LiveRoom) -> impl IntoView {
    let drafting = Drafting::start();
    let is_shared = untrack(|| everyone(|people| people.all().len() > 1));
    let button = move |role: Role| {
        let label = move || {
            live_room
                .shown
                .read()
                .as_ref()
                .map(|shown| words::i_am(shown, role))
                .unwrap_or_default()
        };
        let is_open = move || {
            live_room
                .shown
                .read()
                .as_ref()
                .is_some_and(|shown| shown.view.standing != Standing::Asking(role))
        };
        let ask = move |()| live_room.sit(&drafting.commit_person(), Action::AskSeat(role));
        view! { <Button label=tracked(label) enabled=tracked(is_open) on_press=Callback::new(ask) /> }
    };
    view! {
        <div class="answer">{Vec::from(Role::BOTH.map(button))} <LeaveButton /></div>
        <details hidden=tracked(|| offline::installing() == Installing::Done)>
            <summary>{words::IN_INSTALLED_GAME.tracked()}</summary>
            <p>{words::TO_INSTALLED_GAME.tracked()}</p>
        </details>
        {is_shared.then(|| view! { <PersonPicker drafting place=Place::Alone /> })}
    }
}
