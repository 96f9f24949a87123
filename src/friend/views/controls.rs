use quatre_room::{Action, Reaction, TakeBack};

use crate::{
    friend::{line::Line, words},
    i18n::common,
    play::session::session,
    prelude::*,
    ui::{
        Button, Confirm, Dialog,
        shortcuts::{Shortcut, on_shortcut},
    },
};

/// The buttons under the board, which stay in place for the whole series. A watcher can only leave.
#[component]
pub fn Controls(line: Line) -> impl IntoView {
    let has_seat = line.watch(|shown| shown.view.role.is_some());
    let for_players = move || {
        has_seat
            .get()
            .then(|| view! { <PlayerButtons line /> })
            .into_any()
    };
    view! {
        <div class="controls">
            <LeaveButton />
            {tracked(for_players)}
        </div>
    }
}

/// Goes back to play on this device. The play screen keeps the game, to be resumed.
#[component]
pub fn LeaveButton() -> impl IntoView {
    view! {
        <Button
            class="icon-leave"
            label=words::LEAVE
            on_press=Callback::new(|()| session().new_game())
        />
    }
}

#[component]
fn PlayerButtons(line: Line) -> impl IntoView {
    let may_take_back = line.watch(|shown| shown.view.take_back == TakeBack::Available);
    let may_resign = line.watch(|shown| shown.view.may_resign);
    let (resigning, reacting) = (RwSignal::new(false), RwSignal::new(false));
    effect(move || {
        // The question is about one game.
        may_resign.get();
        resigning.set(false);
        reacting.set(false);
    });
    on_shortcut(move |shortcut| {
        let action = match shortcut {
            Shortcut::Letter('u') => Action::AskTakeBack,
            Shortcut::Letter('n') => Action::Rematch,
            _ => return false,
        };
        line.act(action);
        true
    });
    let reaction = move |reaction| {
        let send = move |()| {
            reacting.set(false);
            line.act(Action::React(reaction));
        };
        view! { <Button label=words::reaction(reaction) on_press=Callback::new(send) /> }
    };
    view! {
        <Button
            class="icon-undo"
            label=words::TAKE_BACK
            on_press=line.doing(Action::AskTakeBack)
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
            on_confirm=line.doing(Action::Resign)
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
