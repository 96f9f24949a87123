use leptos::ev::SubmitEvent;
use quatre_club::{
    Name,
    learning::{Climb, Path},
    people::{Person, PersonId},
};
use quatre_page::route::{HistoryPage, View};

use super::{
    name_field::NameField,
    options::Options,
    relabel,
    words::{self, Summary},
};
use crate::{
    frame::UndoMerge,
    i18n::{common, players},
    prelude::*,
    state::people::person,
    ui::{Button, Dialog, Emblem, LinkButton},
};

#[component]
pub fn PersonCard(id: PersonId) -> impl IntoView {
    let profile = memo(move || person(id, Person::profile));
    let summary = memo(move || person(id, summary));
    let merges = memo(move || person(id, |person| person.merges.clone()));
    let (is_renaming, is_editing) = (RwSignal::new(false), RwSignal::new(false));
    let games = View::History(HistoryPage {
        person: Some(id),
        ..HistoryPage::default()
    });
    view! {
        <li class="card" data-person data-hidden=flag(move || summary.read().is_hidden)>
            <div class="glance">
                {tracked(move || view! { <Emblem number=profile.read().emblem /> }.into_any())} <h3>
                    <bdi>{tracked(move || players::person(&profile.read()))}</bdi>
                </h3> <p class="aside">{tracked(move || words::summary(&summary.read()))}</p>
            </div>
            <div class="actions">
                <LinkButton
                    class="quiet"
                    label=words::GAMES
                    href=tracked(move || games.to_string())
                />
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
            <For each=tracked(move || merges.get()) key=|merge| merge.0 let:merge>
                <UndoMerge merge=merge.0 name=merge.1 />
            </For>
            <When is=tracked(move || is_renaming.get())>
                <Renaming id on_done=Callback::new(move |()| is_renaming.set(false)) />
            </When>
            <Dialog open=is_editing title=tracked(move || players::person(&profile.read()))>
                <Options id />
            </Dialog>
        </li>
    }
}

fn summary(person: &Person) -> Summary {
    let rating = Climb::of(person).rating;
    Summary {
        level: (rating.games() > 0).then(|| rating.opponent()),
        lessons: Path::of(person).lessons(),
        last_game: person
            .entries()
            .rfind(|entry| entry.game().is_some())
            .map(|entry| entry.at),
        is_hidden: person.is_hidden,
    }
}

#[component]
fn Renaming(id: PersonId, on_done: Callback<()>) -> impl IntoView {
    let typed = RwSignal::new(untrack(|| {
        person(id, |person| person.name.as_str().to_owned())
    }));
    let complaint = RwSignal::new(String::new());
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let name = Name::new(&typed.read_untracked());
        if name.is_empty() {
            return complaint.set(words::NO_NAME.to_string());
        }
        relabel(id, |person, fresh| {
            (person.name != name).then(|| person.renamed(fresh, name))
        });
        on_done.run(());
    };
    view! {
        <form class="name-form" on:submit=save>
            <NameField label=words::FIRST_NAME typed complaint takes_focus=true />
            <button class="button">{words::SAVE.tracked()}</button>
            <Button class="quiet" label=common::CLOSE on_press=on_done />
        </form>
    }
}
