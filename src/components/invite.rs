use leptos::prelude::*;
use quatre_web::{platform::room, ui::Button};

use crate::{i18n::play, state::session};

/// Opens a room for a friend, on a site that has relays.
#[component]
pub fn Invite() -> impl IntoView {
    let session = session();
    let invite = Callback::new(move |()| {
        session.choosing_players.set(false);
        session.enter_room(None);
    });
    room::has_relays()
        .then(|| view! { <Button class="icon-share" label=play::INVITE on_press=invite /> })
        .into_any()
}
