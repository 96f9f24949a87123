use leptos::{html, prelude::*};
use quatre_club::route::{RoomLink, Route, View};
use quatre_room::Connection;
use quatre_web::{
    live,
    platform::{address, share},
    ui::{Button, Dialog, ShareButton, announcer::announce, i18n::common},
};

use super::{controls::LeaveButton, qr_code::QrCode};
use crate::{desk::Desk, i18n};

/// The whole address of the room, with `letter` if that is not empty.
fn link(desk: Desk, letter: String) -> String {
    let invitation = desk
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
pub fn link_with_letter(desk: Desk) -> Memo<String> {
    let view = desk.watch(|shown| shown.view.clone());
    Memo::new(move |_| {
        _ = view.read();
        untrack(|| link(desk, desk.letter()))
    })
}

/// What stands under the board until a friend has come.
#[component]
pub fn InvitationButtons(desk: Desk) -> impl IntoView {
    let address = Memo::new(move |_| link(desk, String::new()));
    // With no relay the friend could not see the first move, so the link to send is that move's.
    let is_offline = desk.watch(|shown| shown.connection == Connection::Offline);
    // It may be the friend alone who reaches no relay, so a first move travels in the link too.
    let has_moved = desk.watch(|shown| shown.view.table.game.ply() > 0);
    let with_move = link_with_letter(desk);
    let to_send = move || if has_moved.get() { with_move } else { address }.get();
    let showing_code = RwSignal::new(false);
    Effect::new(move || {
        address::view();
        showing_code.set(false);
    });
    let send = move || {
        let button = || {
            view! {
                <div class="send-move">
                    <ShareButton
                        class="primary icon-share"
                        label=i18n::SEND_INVITATION
                        link=live(to_send)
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
                label=i18n::QR_CODE
                on_press=Callback::new(move |()| showing_code.set(true))
            />
            <Dialog open=showing_code title=i18n::QR_CODE>
                <QrCode text=address.get() />
                <p>{i18n::SCAN.live()}</p>
                <Button
                    class="primary"
                    label=common::CLOSE
                    on_press=Callback::new(move |()| showing_code.set(false))
                />
            </Dialog>
        </div>
        {live(send)}
    }
}

/// The room's link, to copy.
#[component]
pub fn Invitation(desk: Desk) -> impl IntoView {
    let address = Memo::new(move |_| link(desk, String::new()));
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
                aria-label=i18n::INVITATION.live()
                value=live(move || address.get())
            />
            <Button label=i18n::COPY on_press=Callback::new(copy) />
            <p>
                {live(move || outcome.get().map(|message| message.to_string()).unwrap_or_default())}
            </p>
        </div>
    }
}
