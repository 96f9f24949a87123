use quatre_club::{
    journal::Fact,
    people::{People, Person, PersonId, Profile},
};

use super::words;
use crate::{
    frame::UndoMerge,
    i18n::players,
    platform::random,
    prelude::*,
    state::{
        journal,
        people::{everyone, person},
    },
    ui::{Button, announcer::announce},
};

/// As many as a class has. The page of people can merge the others.
const MOST_OFFERED: usize = 40;

/// Offers to merge each of these `pairs`: someone from a file, and a namesake on this device.
#[component]
pub fn Namesakes(pairs: RwSignal<Vec<(PersonId, PersonId)>>) -> impl IntoView {
    let offered = move || Vec::from_iter(pairs.get().into_iter().take(MOST_OFFERED));
    view! {
        <For each=tracked(offered) key=|&pair| pair let:pair>
            <Offer
                theirs=pair.0
                ours=pair.1
                on_refuse=Callback::new(move |()| pairs.write().retain(|other| *other != pair))
            />
        </For>
    }
}

#[component]
fn Offer(theirs: PersonId, ours: PersonId, on_refuse: Callback<()>) -> impl IntoView {
    let is_merged = memo(move || everyone(|people| people.main_id(theirs) == people.main_id(ours)));
    let merge = move |()| {
        let merge = |people: &People| {
            Some(
                people
                    .get(theirs)?
                    .merged_with(random::seed(), people.get(ours)?),
            )
        };
        if let Some(merge) = untrack(|| everyone(merge)) {
            journal::record(Fact::Merge(merge));
            announce(&untrack(|| {
                person(ours, |kept| players::merged(&kept.name))
            }));
        }
    };
    let summary = |id| -> (Profile, usize) {
        person(id, |person: &Person| {
            (person.profile(), person.games().count())
        })
    };
    let shown = move || {
        if is_merged.get() {
            let (name, last) = person(ours, |kept| {
                (kept.name.clone(), kept.merges.last().cloned())
            });
            return view! {
                <p>{players::merged(&name)}</p>
                {last.map(|(merge, name)| view! { <UndoMerge merge name /> })}
            }
            .into_any();
        }
        let (theirs, ours) = (summary(theirs), summary(ours));
        let label = words::merge_them(&theirs.0, &ours.0);
        view! {
            <p>{words::same_person(&theirs, &ours)}</p>
            <Button label=tracked(move || label.clone()) on_press=Callback::new(merge) />
            <Button class="quiet" label=words::KEEP_APART on_press=on_refuse />
        }
        .into_any()
    };
    view! {
        <div class="notice namesakes" data-calm>
            {tracked(shown)}
        </div>
    }
}
