use quatre_club::records::SavedRound;

use super::words::games as words;
use crate::{
    i18n::common,
    platform::{
        chunk::Chunk,
        offline::{self, Installing},
        storage::{self, StorageArea},
    },
    prelude::*,
    state::rounds,
    ui::{Button, Dialog, Draw, Lazy},
};

/// Whether live play has left anything here, and so whether its code is needed.
fn has_rooms() -> bool {
    storage::track::<SavedRound>();
    !StorageArea::Local.keys("room:").is_empty()
        || rounds::all()
            .iter()
            .any(|saved| saved.round.room().is_some())
}

/// The `friends`, and a field to `paste` a link in. An installed game has no other way to open one.
#[component]
pub fn FriendsCard(friends: Chunk<Draw>, paste: Draw) -> impl IntoView {
    let (has_rooms, pasting) = (memo(has_rooms), RwSignal::new(false));
    let is_shown = move || has_rooms.get() || offline::installing() == Installing::Done;
    view! {
        <section class="card" hidden=tracked(move || !is_shown())>
            <h3>{words::FRIENDS.tracked()}</h3>
            <When is=tracked(move || has_rooms.get())>
                <Lazy chunk=friends />
            </When>
            <Button label=words::PASTE_LINK on_press=Callback::new(move |()| pasting.set(true)) />
            <Dialog open=pasting title=words::PASTE_LINK class="analysis-tool">
                {paste()}
                <Button
                    class="quiet"
                    label=common::CLOSE
                    on_press=Callback::new(move |()| pasting.set(false))
                />
            </Dialog>
        </section>
    }
}
