use leptos::{ev::SubmitEvent, html};
use quatre_club::{
    Name,
    journal::Fact,
    learning::{Climb, lessons_done},
    people::{EMBLEMS, Label, People, Person, PersonId, Who},
};
use quatre_engine::course::Topic;
use quatre_page::route::{LearnPage, View};

use super::words::{self, Summary};
use crate::{
    i18n::{Text, common, players},
    platform::random,
    prelude::*,
    state::{
        address, journal,
        people::{current, everyone, switch_to, to_choose_from},
    },
    ui::{Button, Chip, Dialog, Emblem, announcer::announce, sheet_closer},
};

/// What `look` sees in the person `id`, who may have just been merged away.
fn about<T: Default>(id: PersonId, look: impl FnOnce(&Person) -> T) -> T {
    everyone(|people| people.get(id).map(look).unwrap_or_default())
}

/// Records the label that `make` gives for the person `id`, from a fresh id.
fn change(id: PersonId, make: impl FnOnce(&Person, u64, &People) -> Option<Label>) {
    untrack(|| {
        if let Some(label) = everyone(|people| make(people.get(id)?, random::seed(), people)) {
            announce(&words::change(&label));
            journal::record(Fact::Label(label));
        }
    });
}

#[component]
pub fn PersonCard(id: PersonId) -> impl IntoView {
    let name = memo(move || about(id, |person| person.name.clone()));
    let emblem = memo(move || about(id, |person| person.emblem));
    let summary = memo(move || about(id, summary));
    let (is_renaming, is_editing) = (RwSignal::new(false), RwSignal::new(false));
    let show_progress = move |()| {
        if current(Person::id) != id {
            switch_to(about(id, Person::who));
        }
        address::go(&View::Learn(LearnPage::Home));
    };
    view! {
        <li class="card" data-person data-hidden=flag(move || about(id, |person| person.is_hidden))>
            <div class="glance">
                {tracked(move || view! { <Emblem number=emblem.get() /> }.into_any())} <h3>
                    <bdi>{tracked(move || players::person(&name.read()))}</bdi>
                </h3> <p class="aside">{tracked(move || words::summary(&summary.read()))}</p>
            </div>
            <div class="actions">
                <Button class="quiet" label=words::PROGRESS on_press=Callback::new(show_progress) />
                <Button
                    class="quiet"
                    label=words::RENAME
                    on_press=Callback::new(move |()| is_renaming.set(true))
                />
                <Button
                    class="quiet"
                    label=words::OTHER_CHANGES
                    on_press=Callback::new(move |()| is_editing.set(true))
                />
            </div>
            <When is=tracked(move || is_renaming.get())>
                <Renaming id on_done=Callback::new(move |()| is_renaming.set(false)) />
            </When>
            <Dialog open=is_editing title=tracked(move || players::person(&name.read()))>
                <OtherChanges id />
            </Dialog>
        </li>
    }
}

fn summary(person: &Person) -> Summary {
    let (rating, done) = (Climb::of(person).rating, lessons_done(person));
    let is_done = |topic: &Topic| done.iter().any(|lesson| lesson.topic == *topic);
    Summary {
        level: (rating.games() > 0).then(|| rating.opponent()),
        lessons: Topic::ALL.into_iter().filter(is_done).count(),
        last_game: person
            .entries()
            .rfind(|entry| entry.game().is_some())
            .map(|entry| entry.at),
        is_hidden: person.is_hidden,
    }
}

/// A field for a name, and what is wrong with the name last submitted.
#[component]
pub fn NameField(
    label: Text,
    typed: RwSignal<String>,
    complaint: RwSignal<String>,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    effect(move || {
        if let Some(field) = field.get().filter(|_| takes_focus) {
            _ = field.focus();
            field.select();
        }
    });
    view! {
        <label>
            {label.tracked()}
            <input
                type="text"
                dir="auto"
                maxlength=Name::MAX_CHARACTERS.to_string()
                autocomplete="off"
                autocapitalize="words"
                node_ref=field
                prop:value=tracked(move || typed.get())
                on:input=move |event| typed.set(event_target_value(&event))
            />
        </label>
        <p class="error" role="alert">
            {tracked(move || complaint.get())}
        </p>
    }
}

#[component]
fn Renaming(id: PersonId, on_done: Callback<()>) -> impl IntoView {
    let typed = RwSignal::new(untrack(|| {
        about(id, |person| person.name.as_str().to_owned())
    }));
    let complaint = RwSignal::new(String::new());
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let name = Name::new(&typed.read_untracked());
        let namesake = untrack(|| everyone(|people| people.named(&name).map(Person::who)));
        match namesake.filter(|namesake| namesake.id != id) {
            _ if name.is_empty() => complaint.set(words::NO_NAME.to_string()),
            Some(namesake) => complaint.set(words::taken(&namesake.name)),
            None => {
                change(id, |person, fresh, _| {
                    (person.name != name).then(|| person.renamed(fresh, name))
                });
                on_done.run(());
            }
        }
    };
    view! {
        <form class="name-form" on:submit=save>
            <NameField label=words::FIRST_NAME typed complaint takes_focus=true />
            <button class="button">{words::SAVE.tracked()}</button>
            <Button class="quiet" label=common::CLOSE on_press=on_done />
        </form>
    }
}

/// The rarer changes: the emblem, merging and hiding. Each is made by its own press, and can be undone.
#[component]
fn OtherChanges(id: PersonId) -> impl IntoView {
    let close = sheet_closer();
    let mut others = untrack(|| to_choose_from(&[]));
    others.retain(|(who, _)| who.id != id);
    let (stand_in, has_others) = (
        others.first().map(|(who, _)| who.clone()),
        !others.is_empty(),
    );
    let is_hidden = untrack(|| about(id, |person| person.is_hidden));
    let twin = RwSignal::new(None);
    let emblem = move |number: u8| {
        view! {
            <Chip
                group="emblem"
                label=players::emblem(number).tracked()
                emblem=Some(number)
                is_chosen=tracked(move || about(id, |person| person.emblem) == number)
                on_choose=Callback::new(move |()| change(
                    id,
                    |person, fresh, _| Some(person.with_emblem(fresh, number)),
                ))
            />
        }
    };
    let other = move |(who, emblem): (Who, u8)| {
        view! {
            <Chip
                group="twin"
                label=tracked(move || players::person(&who.name))
                emblem=Some(emblem)
                is_chosen=tracked(move || twin.get() == Some(who.id))
                on_choose=Callback::new(move |()| twin.set(Some(who.id)))
            />
        }
    };
    let merge = move |()| {
        close.run(());
        change(id, |person, fresh, people| {
            Some(person.merged_with(fresh, people.get(twin.get()?)?))
        });
    };
    let hide = move |()| {
        close.run(());
        // The device cannot belong to someone who is in no list.
        if let Some(stand_in) = stand_in
            .clone()
            .filter(|_| !is_hidden && current(Person::id) == id)
        {
            switch_to(stand_in);
        }
        change(id, |person, fresh, _| {
            Some(person.hidden(fresh, !is_hidden))
        });
    };
    view! {
        <fieldset class="chips emblems">
            <legend>{words::EMBLEM.tracked()}</legend>
            <div>{(0..EMBLEMS).map(emblem).collect_view()}</div>
        </fieldset>
        <fieldset class="chips" hidden=!has_others>
            <legend>{words::SAME_AS.tracked()}</legend>
            <div>{others.into_iter().map(other).collect_view()}</div>
        </fieldset>
        <div class="menu" hidden=!has_others>
            <Button
                label=words::MERGE
                enabled=tracked(move || twin.read().is_some())
                on_press=Callback::new(merge)
            />
            <Button
                label=if is_hidden { words::SHOW } else { words::HIDE }
                on_press=Callback::new(hide)
            />
        </div>
        <Button class="primary" label=common::CLOSE on_press=close />
    }
}
