use leptos::prelude::*;
use quatre_room::{Action, Reaction, TakeBack};
use quatre_web::{
    live,
    platform::{
        address,
        bridge::{PageEvent, emit},
    },
    ui::{
        Button, Confirm, Dialog,
        i18n::common,
        shortcuts::{Shortcut, on_shortcut},
    },
};

use crate::{desk::Desk, i18n};

/// The buttons under the board, which stay in place for the whole series. A watcher can only leave.
#[component]
pub fn Controls(desk: Desk) -> impl IntoView {
    let has_seat = desk.watch(|shown| shown.view.role.is_some());
    let for_players = move || {
        has_seat
            .get()
            .then(|| view! { <PlayerButtons desk /> })
            .into_any()
    };
    view! {
        <div class="controls">
            <LeaveButton />
            {live(for_players)}
        </div>
    }
}

/// Goes back to play on this device. The play screen keeps the game, to be resumed.
#[component]
pub fn LeaveButton() -> impl IntoView {
    view! {
        <Button
            class="icon-leave"
            label=i18n::LEAVE
            on_press=Callback::new(|()| emit(&PageEvent::RoomLeft))
        />
    }
}

#[component]
fn PlayerButtons(desk: Desk) -> impl IntoView {
    let may_take_back = desk.watch(|shown| shown.view.take_back == TakeBack::Available);
    let may_resign = desk.watch(|shown| shown.view.may_resign);
    let (resigning, reacting) = (RwSignal::new(false), RwSignal::new(false));
    Effect::new(move || {
        // The question is about one game, and a sheet must not outlast the play screen.
        may_resign.get();
        address::view();
        resigning.set(false);
        reacting.set(false);
    });
    on_shortcut(move |shortcut| {
        let action = match shortcut {
            _ if !untrack(address::view).is_play() => return false,
            Shortcut::Letter('u') => Action::AskTakeBack,
            Shortcut::Letter('n') => Action::Rematch,
            _ => return false,
        };
        desk.act(action);
        true
    });
    let reaction = move |reaction| {
        let send = move |()| {
            reacting.set(false);
            desk.act(Action::React(reaction));
        };
        view! { <Button label=i18n::reaction(reaction) on_press=Callback::new(send) /> }
    };
    view! {
        <Button
            class="icon-undo"
            label=i18n::TAKE_BACK
            on_press=desk.doing(Action::AskTakeBack)
            enabled=live(move || may_take_back.get())
        />
        <Button
            class="icon-resign"
            label=i18n::RESIGN
            on_press=Callback::new(move |()| resigning.set(true))
            enabled=live(move || may_resign.get())
        />
        <Button
            class="icon-react"
            label=i18n::REACT
            on_press=Callback::new(move |()| reacting.set(true))
        />
        <Confirm
            open=resigning
            title=i18n::RESIGN_QUESTION
            detail=i18n::RESIGN_DETAIL
            yes=i18n::RESIGN_YES
            on_confirm=desk.doing(Action::Resign)
        />
        <Dialog open=reacting title=i18n::REACT>
            <div class="reactions">{Vec::from(Reaction::ALL.map(reaction))}</div>
            <Button
                class="primary"
                label=common::CLOSE
                on_press=Callback::new(move |()| reacting.set(false))
            />
        </Dialog>
    }
}
