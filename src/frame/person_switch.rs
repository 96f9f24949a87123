//! Saying whose progress a view shows, and changing that in one tap.

use quatre_club::people::{Person, Who};
use quatre_page::route::View;

use super::words;
use crate::{
    i18n::{common, players},
    prelude::*,
    state::{
        journal,
        people::{current, everyone, switch_to, to_choose_from},
    },
    ui::{Chip, Emblem},
};

/// The people, with the one whose progress is shown. Someone who plays alone sees nothing.
#[component]
pub fn PersonSwitch() -> impl IntoView {
    let shown = memo(|| current(Person::id));
    let people = memo(move || to_choose_from(&[shown.get()]));
    let chip = move |(who, emblem): (Who, u8)| {
        let (id, name) = (who.id, who.name.clone());
        view! {
            <Chip
                group="person"
                label=tracked(move || players::person(&name))
                emblem=Some(emblem)
                is_chosen=tracked(move || shown.get() == id)
                on_choose=Callback::new(move |()| switch_to(who.clone()))
            />
        }
    };
    effect(move || {
        _ = people.read();
        request_animation_frame(reveal_chosen);
    });
    view! {
        <When is=tracked(move || journal::is_loaded() && people.read().len() > 1)>
            <fieldset class="chips person-switch">
                <legend class="visually-hidden">{words::WHOSE.tracked()}</legend>
                <div>
                    {tracked(move || people.get().into_iter().map(chip).collect_view().into_any())}
                    <a class="button quiet icon-only icon-people" href=View::People.to_string()>
                        <span>{common::PEOPLE.tracked()}</span>
                    </a>
                </div>
            </fieldset>
        </When>
    }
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
        has_others.then(|| current(|person| (person.name.clone(), person.emblem)))
    });
    tracked(move || {
        let tag = |(name, number)| {
            view! {
                <p class="whose">
                    <Emblem number />
                    <bdi>{players::person(&name)}</bdi>
                </p>
            }
        };
        shown.get().map(tag).into_any()
    })
}
