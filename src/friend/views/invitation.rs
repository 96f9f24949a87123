use leptos::html;
use quatre_page::route::{RoomLink, Route, View};

use super::{controls::LeaveButton, qr_code::QrCode};
use crate::{
    friend::{live_room::LiveRoom, words},
    i18n::common,
    platform::share,
    prelude::*,
    state::address,
    ui::{Button, Dialog, ShareButton, announcer::announce},
};

/// The whole address of the room, with `letter` if that is not empty.
fn link(live_room: LiveRoom, letter: String) -> String {
    let invitation = live_room
        .shown
        .read()
        .as_ref()
        .map(|shown| shown.invitation.to_string());
    let link = RoomLink {
        invitation: invitation.unwrap_or_default(),
        letter,
    };
    address::absolute(&Route {
        view: View::Room(link),
        ..Route::default()
    })
}

/// The address of the room, with a letter that holds all that was done here.
pub fn link_with_letter(live_room: LiveRoom) -> Memo<String> {
    let view = live_room.watch(|shown| shown.view.clone());
    memo(move || {
        _ = view.read();
        untrack(|| link(live_room, live_room.letter()))
    })
}

/// What stands under the board until a friend has come.
#[component]
pub fn InvitationButtons(live_room: LiveRoom) -> impl IntoView {
    let address = memo(move || link(live_room, String::new()));
    // With no relay the friend could not see the first move, so the link to send is that move's.
    let is_offline = live_room.watch(|shown| shown.connection.is_down());
    // It may be the friend alone who reaches no relay, so a first move travels in the link too.
    let has_moved = live_room.watch(|shown| shown.view.table.game.ply() > 0);
    let with_move = link_with_letter(live_room);
    let to_send = move || if has_moved.get() { with_move } else { address }.get();
    let showing_code = RwSignal::new(false);
    let send = move || {
        let button = || {
            view! {
                <div class="send-move">
                    <ShareButton
                        class="primary icon-share"
                        label=words::SEND_INVITATION
                        link=tracked(to_send)
                    />
                </div>
            }
        };
        (!is_offline.get()).then(button).into_any()
    };
    view! {
        <div class="controls">
            <LeaveButton />
            <Button
                class="icon-qr"
                label=words::QR_CODE
                on_press=Callback::new(move |()| showing_code.set(true))
            />
            <Dialog open=showing_code title=words::QR_CODE>
                <QrCode text=address.get() />
                <p>{words::SCAN.tracked()}</p>
                <Button
                    class="primary"
                    label=common::CLOSE
                    on_press=Callback::new(move |()| showing_code.set(false))
                />
            </Dialog>
        </div>
        {tracked(send)}
    }
}

/// The room's link, to copy.
#[component]
pub fn Invitation(live_room: LiveRoom) -> impl IntoView {
    let address = memo(move || link(live_room, String::new()));
    let field = NodeRef::<html::Input>::new();
    let outcome = RwSignal::new(None);
    let copy = move |()| {
        field.get_untracked().inspect(|field| field.select());
        let address = address.get_untracked();
        leptos::task::spawn_local(async move {
            let message = if share::copy(&address).await {
                common::LINK_COPIED
            } else {
                common::COPY_THIS_LINK
            };
            announce(message.get());
            outcome.try_set(Some(message));
        });
    };
    view! {
        <div class="invitation">
            <input
                readonly
                data-invitation
                node_ref=field
                aria-label=words::INVITATION.tracked()
                value=tracked(move || address.get())
            />
            <Button label=words::COPY on_press=Callback::new(copy) />
            <p>
                {tracked(move || {
                    outcome.get().map(|message| message.to_string()).unwrap_or_default()
                })}
            </p>
        </div>
    }
}
