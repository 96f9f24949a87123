use quatre_club::Mode;
use quatre_engine::rules::Rules;

use super::words::play;
use crate::{
    prelude::*,
    state::{
        drafting::Drafting,
        room::{self, Room},
    },
    ui::{Button, sheet_closer},
};

/// Opens a room for a friend, on a site that has relays.
#[component]
pub fn Invite(
    #[prop(into)] rules: Signal<Rules>,
    /// The sheet of players, if the button is in it. The person picked there is the host.
    #[prop(optional)]
    drafting: Option<Drafting>,
) -> impl IntoView {
    let close_sheet = sheet_closer();
    let invite = Callback::new(move |()| {
        let rules = rules.get_untracked();
        if let Some(drafting) =
            drafting.filter(|one| one.setup.read_untracked().mode == Mode::Computer)
        {
            drafting.commit_person();
        }
        close_sheet.run(());
        room::room().set(Room::Opening(rules));
    });
    (!room::relays().is_empty())
        .then(|| view! { <Button class="icon-share" label=play::INVITE on_press=invite /> })
        .into_any()
}
