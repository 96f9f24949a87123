use quatre_club::{
    journal::Fact,
    people::{EMBLEMS, People, Person, PersonId, Profile},
};

use super::{relabel, words};
use crate::{
    i18n::{common, players},
    platform::random,
    prelude::*,
    state::{
        journal,
        people::{current, everyone, person, to_choose_from},
        seating::switch_to,
    },
    ui::{Button, Chip, announcer::announce, sheet_closer},
};

/// The rarer changes: the emblem, merging and hiding. Each is made by its own press, and can be undone.
#[component]
pub fn Options(id: PersonId) -> impl IntoView {
    let close = sheet_closer();
    let mut others = untrack(|| to_choose_from(&[]));
    others.retain(|other| other.id != id);
    let stand_in = others.first().map(|other| other.id);
    let (name, is_hidden) =
        untrack(|| person(id, |person| (person.name.clone(), person.is_hidden)));
    // The emblem is all that tells a person from a namesake.
    let is_free = |&number: &u8| {
        let is_taken = |people: &People| {
            people
                .named(&name)
                .any(|other| other.id() != id && other.emblem == number)
        };
        !untrack(|| everyone(is_taken))
    };
    let emblem = move |number: u8| {
        let choose = move |()| relabel(id, |person, fresh| Some(person.with_emblem(fresh, number)));
        view! {
            <Chip
                group="emblem"
                label=players::emblem(number).tracked()
                emblem=Some(number)
                is_chosen=tracked(move || person(id, |person| person.emblem) == number)
                on_choose=Callback::new(choose)
            />
        }
    };
    let twin = RwSignal::new(None);
    let other = move |other: Profile| {
        let (id, emblem) = (other.id, Some(other.emblem));
        view! {
            <Chip
                group="twin"
                label=tracked(move || players::person(&other))
                emblem
                is_chosen=tracked(move || twin.get() == Some(id))
                on_choose=Callback::new(move |()| twin.set(Some(id)))
            />
        }
    };
    let merge = move |()| {
        close.run(());
        let merge = |people: &People| {
            Some(
                people
                    .get(id)?
                    .merged_with(random::seed(), people.get(twin.get()?)?),
            )
        };
        if let Some(merge) = untrack(|| everyone(merge)) {
            journal::record(Fact::Merge(merge));
            announce(&untrack(|| person(id, |kept| players::merged(&kept.name))));
        }
    };
    let hide = move |()| {
        close.run(());
        // The device cannot belong to someone who is in no list.
        if let Some(stand_in) = stand_in.filter(|_| !is_hidden && current(Person::id) == id) {
            switch_to(stand_in);
        }
        relabel(id, |person, fresh| Some(person.hidden(fresh, !is_hidden)));
    };
    view! {
        <fieldset class="chips emblems">
            <legend>{words::EMBLEM.tracked()}</legend>
            <div>{(0..EMBLEMS).filter(is_free).map(emblem).collect_view()}</div>
        </fieldset>
        <fieldset class="chips" hidden=stand_in.is_none()>
            <legend>{words::SAME_AS.tracked()}</legend>
            <div>{others.into_iter().map(other).collect_view()}</div>
        </fieldset>
        <div class="menu" hidden=stand_in.is_none()>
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
