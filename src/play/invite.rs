use quatre_engine::rules::Rules;

use super::words::play;
use crate::{
    prelude::*,
    state::room::{self, Room},
    ui::{Button, sheet_closer},
};

/// Opens a room for a friend, on a site that has relays.
#[component]
pub fn Invite(#[prop(into)] rules: Signal<Rules>) -> impl IntoView {
    let close_sheet = sheet_closer();
    let invite = Callback::new(move |()| {
        close_sheet.run(());
        room::room().set(Room::Opening(rules.get_untracked()));
    });
    (!room::relays().is_empty())
        .then(|| view! { <Button class="icon-share" label=play::INVITE on_press=invite /> })
        .into_any()
}
