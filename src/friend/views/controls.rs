use quatre_room::{Action, Reaction, TakeBack};

use crate::{
    friend::{live_room::LiveRoom, words},
    i18n::common,
    prelude::*,
    state::session::session,
    ui::{
        Button, Confirm, Dialog,
        shortcuts::{Shortcut, on_shortcut},
    },
};

/// The buttons under the board, which stay in place for the whole series.
#[component]
pub fn Controls(live_room: LiveRoom) -> impl IntoView {
    view! {
        <div class="controls">
            <LeaveButton />
            <PlayerButtons live_room />
        </div>
    }
}

/// Goes back to what was being played here. The room stays among the friends.
#[component]
pub fn LeaveButton() -> impl IntoView {
    view! {
        <Button
            class="icon-leave"
            label=words::LEAVE
            on_press=Callback::new(|()| session().leave_room())
        />
    }
}

#[component]
fn PlayerButtons(live_room: LiveRoom) -> impl IntoView {
    let may_take_back = live_room.watch(|shown| shown.view.take_back == TakeBack::Available);
    let may_resign = live_room.watch(|shown| shown.view.may_resign);
    let (resigning, reacting) = (RwSignal::new(false), RwSignal::new(false));
    effect(move || {
        // The question is about one game.
        may_resign.get();
        resigning.set(false);
        reacting.set(false);
    });
    on_shortcut(move |shortcut| {
        match shortcut {
            Shortcut::Letter('u') => live_room.act(Action::AskTakeBack),
            Shortcut::Letter('n') => live_room.rematch(),
            _ => return false,
        }
        true
    });
    let reaction = move |reaction| {
        let send = move |()| {
            reacting.set(false);
            live_room.act(Action::React(reaction));
        };
        view! { <Button label=words::reaction(reaction) on_press=Callback::new(send) /> }
    };
    view! {
        <Button
            class="icon-undo"
            label=words::TAKE_BACK
            on_press=live_room.doing(Action::AskTakeBack)
            enabled=tracked(move || may_take_back.get())
        />
        <Button
            class="icon-resign"
            label=words::RESIGN
            on_press=Callback::new(move |()| resigning.set(true))
            enabled=tracked(move || may_resign.get())
        />
        <Button
            class="icon-react"
            label=words::REACT
            on_press=Callback::new(move |()| reacting.set(true))
        />
        <Confirm
            open=resigning
            title=words::RESIGN_QUESTION
            detail=words::RESIGN_DETAIL
            yes=words::RESIGN_YES
            on_confirm=live_room.doing(Action::Resign)
        />
        <Dialog open=reacting title=words::REACT>
            <div class="reactions">{Vec::from(Reaction::ALL.map(reaction))}</div>
            <Button
                class="primary"
                label=common::CLOSE
                on_press=Callback::new(move |()| reacting.set(false))
            />
        </Dialog>
    }
}

/// Lets the host free the seat of a guest who has not moved.
#[component]
pub fn FreeSeat(live_room: LiveRoom) -> impl IntoView {
    let (may_free, asking) = (
        live_room.watch(|shown| shown.view.may_free_seat),
        RwSignal::new(false),
    );
    view! {
        <When is=tracked(move || may_free.get())>
            <Button
                class="quiet"
                label=words::seats::FREE
                on_press=Callback::new(move |()| asking.set(true))
            />
            <Confirm
                open=asking
                title=words::seats::FREE_QUESTION
                detail=words::seats::FREE_DETAIL
                yes=words::seats::FREE_YES
                on_confirm=live_room.doing(Action::FreeSeat)
            />
        </When>
    }
}
