use leptos::ev::SubmitEvent;
use quatre_club::{Name, journal::Fact, people::Person};

use super::{card::PersonCard, last_change::LastChange, name_field::NameField, words};
use crate::{
    i18n::common,
    platform::random,
    prelude::*,
    state::{journal, people::everyone},
    ui::{Button, announcer::announce},
};

/// A class fits on the first page.
const PAGE: usize = 40;

/// `#/people`: everyone at a glance, and the ways to change them.
#[component]
pub fn PeoplePage() -> impl IntoView {
    let shown = RwSignal::new(PAGE);
    let ids = memo(|| {
        everyone(|people| {
            let mut all: Vec<_> = people.all().iter().collect();
            all.sort_by_cached_key(|person| (person.is_hidden, person.name.key()));
            all.into_iter().map(Person::id).collect::<Vec<_>>()
        })
    });
    let listed = move || {
        ids.read()
            .iter()
            .copied()
            .take(shown.get())
            .collect::<Vec<_>>()
    };
    view! {
        <div class="sheet people">
            <h2>{common::PEOPLE.tracked()}</h2>
            <When is=tracked(|| !journal::is_loaded())>
                <p class="loading">{common::LOADING.tracked()}</p>
            </When>
            <When is=tracked(journal::is_loaded)>
                <LastChange />
                <ul>
                    <For each=tracked(listed) key=|&id| id let:id>
                        <PersonCard id />
                    </For>
                </ul>
                <When is=tracked(move || { ids.read().len() > shown.get() })>
                    <Button
                        label=words::SHOW_MORE
                        on_press=Callback::new(move |()| *shown.write() += PAGE)
                    />
                </When>
                <Newcomer />
            </When>
        </div>
    }
}

#[component]
fn Newcomer() -> impl IntoView {
    let (typed, complaint) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        let name = Name::new(&typed.read_untracked());
        if name.is_empty() {
            return complaint.set(words::NO_NAME.to_string());
        }
        let label = untrack(|| everyone(|people| people.newcomer(random::seed(), name)));
        announce(&untrack(|| words::change(&label)));
        journal::record(Fact::Label(label));
        complaint.set(String::new());
        typed.set(String::new());
    };
    view! {
        <form class="card name-form" on:submit=add>
            <NameField label=words::NEWCOMER typed complaint />
            <button class="button primary">{words::ADD.tracked()}</button>
        </form>
    }
}
