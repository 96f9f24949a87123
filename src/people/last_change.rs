use quatre_club::{
    journal::Fact,
    people::{Label, Merge},
};

use super::words;
use crate::{
    i18n::players,
    platform::page,
    prelude::*,
    state::{journal, people::person},
    ui::{Button, announcer::announce},
};

/// After this long a change is no longer a slip, and the next person should not be offered its undoing.
const RECENT_MS: u64 = 60 * 60 * 1000;

/// The change just made, and the button that undoes it.
#[component]
pub fn LastChange() -> impl IntoView {
    let last = memo(|| {
        journal::with(|journal| {
            let is_recent = |at: u64| page::now().abs_diff(at) < RECENT_MS;
            journal
                .last_change()
                .filter(|entry| is_recent(entry.at))?
                .fact
                .clone()
        })
    });
    let shown = move || match last.get() {
        Some(Fact::Label(label)) => relabelled(label),
        Some(Fact::Merge(merge)) => merged(merge),
        _ => view! { <p class="aside">{words::ABOUT.get()}</p> }.into_any(),
    };
    view! { <div class="last-change">{tracked(shown)}</div> }
}

fn relabelled(label: Label) -> AnyView {
    let (id, button) = (label.id, words::undo(&label));
    let undo = move |()| {
        journal::record(Fact::LabelUndone(id));
        announce(words::UNDONE.get());
    };
    view! {
        <p class="aside">{words::change(&label)}</p>
        <Button
            class="quiet icon-undo"
            label=tracked(move || button.clone())
            on_press=Callback::new(undo)
        />
    }
    .into_any()
}

fn merged(merge: Merge) -> AnyView {
    person(merge.into, |kept| {
        // The button that undoes it is on the person's card, and stays there.
        view! { <p class="aside">{players::merged(&kept.name)}</p> }.into_any()
    })
}
