use quatre_club::Name;

use crate::{
    i18n::players,
    prelude::*,
    state::{journal, people::everyone},
    ui::{Button, announcer::announce},
};

/// The button that undoes `merge`, which joined someone called `name` to another person.
#[component]
pub fn UndoMerge(merge: u64, name: Name) -> impl IntoView {
    let undo = move |()| {
        let facts = untrack(|| everyone(|people| people.undo_merge(merge)));
        facts.into_iter().for_each(journal::record);
        announce(players::MERGE_UNDONE.get());
    };
    view! {
        <Button
            class="quiet icon-undo"
            label=tracked(move || players::undo_merge(&name))
            on_press=Callback::new(undo)
        />
    }
    .into_any()
}
