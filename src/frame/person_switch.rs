//! Saying whose progress a view shows, and changing that in one tap.

use quatre_club::people::{Person, PersonId, Profile};
use quatre_page::route::View;

use super::words;
use crate::{
    i18n::{Text, common, players},
    prelude::*,
    state::{
        journal,
        people::{current, everyone, to_choose_from},
        seating::switch_to,
    },
    ui::{Chip, Emblem},
};

/// The people, with the one whose progress is shown. Someone who plays alone sees nothing.
#[component]
pub fn PersonSwitch() -> impl IntoView {
    let shown = memo(|| Some(current(Person::id)));
    let people = memo(move || to_choose_from(shown.get().as_slice()));
    let choose = Callback::new(|id: Option<PersonId>| id.into_iter().for_each(switch_to));
    view! { <PersonLine legend=words::WHOSE people shown on_choose=choose /> }
}

/// A line of `people` to choose from, if there are several.
#[component]
pub fn PersonLine(
    legend: Text,
    people: Memo<Vec<Profile>>,
    /// What to call a first choice that stands for all of them, which is `None` below.
    #[prop(optional)]
    all: Option<Text>,
    shown: Memo<Option<PersonId>>,
    on_choose: Callback<Option<PersonId>>,
) -> impl IntoView {
    let chip = move |id, label, emblem| {
        view! {
            <Chip
                group="person"
                label
                emblem
                is_chosen=tracked(move || shown.get() == id)
                on_choose=Callback::new(move |()| on_choose.run(id))
            />
        }
    };
    let person = move |profile: Profile| {
        let (id, emblem) = (Some(profile.id), Some(profile.emblem));
        chip(id, tracked(move || players::person(&profile)), emblem)
    };
    effect(move || {
        _ = people.read();
        request_animation_frame(reveal_chosen);
    });
    view! {
        <When is=tracked(move || journal::is_loaded() && people.read().len() > 1)>
            <fieldset class="chips person-switch">
                <legend class="visually-hidden">{legend.tracked()}</legend>
                <div>
                    {all.map(|all| chip(None, all.tracked(), None))}
                    {tracked(move || {
                        people.get().into_iter().map(person).collect_view().into_any()
                    })} <a class="button quiet icon-only icon-people" href=View::People.to_string()>
                        <span>{common::PEOPLE.tracked()}</span>
                    </a>
                </div>
            </fieldset>
        </When>
    }
    .into_any()
}

/// A class does not fit on one line, so the line scrolls to the person shown.
fn reveal_chosen() {
    let find = |selector| document().query_selector(selector).ok().flatten();
    if let (Some(line), Some(chosen)) = (
        find(".person-switch > div"),
        find(".person-switch :checked"),
    ) {
        let past_edge =
            chosen.get_bounding_client_rect().right() - line.get_bounding_client_rect().right();
        line.scroll_by_with_x_and_y(past_edge.max(0.0), 0.0);
    }
}

/// Names the person for whom an exercise counts, on a device that has several.
#[component]
pub fn Whose() -> impl IntoView {
    let shown = memo(|| {
        let has_others = everyone(|people| {
            people
                .all()
                .iter()
                .filter(|person| !person.is_hidden)
                .nth(1)
                .is_some()
        });
        has_others.then(|| current(Person::profile))
    });
    tracked(move || {
        let tag = |profile: Profile| {
            view! {
                <p class="whose">
                    <Emblem number=profile.emblem />
                    <bdi>{players::person(&profile)}</bdi>
                </p>
            }
        };
        shown.get().map(tag).into_any()
    })
}
