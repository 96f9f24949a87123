use quatre_club::{
    Name,
    people::{People, PersonId, Profile},
};
use quatre_page::draft::{Pick, Place};

use super::words;
use crate::{
    i18n::players,
    prelude::*,
    state::{
        drafting::Drafting,
        journal,
        people::{self, everyone},
    },
    ui::{Chip, Switch},
};

/// Chooses who takes `place`: a tap on a known person, or a name for someone who has none.
#[component]
pub fn PersonPicker(drafting: Drafting, place: Place) -> impl IntoView {
    let draft = drafting.draft;
    let group = ["player", "player-1", "player-2"][place as usize];
    let picked_ids = [Place::Alone, Place::One, Place::Two].map(|place| {
        match draft.read_untracked().picked(place) {
            Pick::Known(id, _) => *id,
            Pick::Guest(_) | Pick::New(_) => PersonId::default(),
        }
    });
    let chip = move |pick: Pick, label: Tracked<String>, emblem| {
        let picked = pick.clone();
        let choose = move |()| {
            journal::with(|journal| {
                everyone(|people| draft.write().pick(place, picked.clone(), journal, people));
            });
        };
        view! {
            <Chip
                group
                label
                emblem
                is_chosen=tracked(move || draft.read().picked(place).is_like(&pick))
                on_choose=Callback::new(choose)
            />
        }
    };
    let known = untrack(|| people::to_choose_from(&picked_ids));
    let is_alone = known.len() == 1;
    let person = |profile: Profile| {
        let (pick, emblem) = (Pick::Known(profile.id, Name::default()), profile.emblem);
        let label = move || match profile.name.is_empty() && is_alone {
            true => words::ME.to_string(),
            false => players::person(&profile),
        };
        chip(pick, tracked(label), Some(emblem))
    };
    let as_guest = memo(move || match draft.read().picked(place) {
        Pick::Guest(_) => everyone(|people| draft.read().emblems(people)[place.player()]),
        _ => everyone(|people| {
            people.rarest_emblem(draft.read().setup.series.guests.0[place.player()])
        }),
    });
    let guest = move || {
        let (pick, emblem) = (Pick::Guest(Name::default()), untrack(|| as_guest.get()));
        view! { <span style:--chosen-animal=tracked(move || as_guest.get().to_string())>{chip(pick, words::GUEST.tracked(), Some(emblem))}</span> }
    };
    let is_nameless = memo(move || match draft.read().picked(place) {
        Pick::Known(id, _) => {
            everyone(|people| people.get(*id).is_none_or(|person| person.name.is_empty()))
        }
        Pick::Guest(_) | Pick::New(_) => true,
    });
    let is_new = memo(move || matches!(draft.read().picked(place), Pick::New(_)));
    // The field is written only when the pick changes: writing each letter back would eat the blank after a first name.
    let choice = memo(move || {
        let mut pick = draft.read().picked(place).clone();
        *pick.typed() = Name::default();
        pick
    });
    let typed = move || {
        choice.get();
        draft
            .read_untracked()
            .picked(place)
            .clone()
            .typed()
            .as_str()
            .to_owned()
    };
    let namesake = memo(move || {
        let typed = draft.read().picked(place).clone().typed().clone();
        let shown = |people: &People| people.named(&typed).any(|person| !person.is_hidden);
        (!typed.is_empty() && everyone(shown)).then_some(typed)
    });
    let may_be_own = memo(move || everyone(|people| draft.read().may_be_own_name(place, people)));
    view! {
        <fieldset class="chips person-picker" name=group>
            <legend>{players::place(place).tracked()}</legend>
            <div>
                {known.into_iter().map(person).collect_view()} {(place != Place::Alone).then(guest)}
                {chip(Pick::New(Name::default()), words::ADD.tracked(), None)}
            </div>
            <input
                type="text"
                dir="auto"
                maxlength=Name::MAX_CHARACTERS.to_string()
                autocomplete="off"
                autocapitalize="words"
                hidden=tracked(move || !is_nameless.get())
                aria-label=tracked(move || words::name_field(place, is_new.get()).to_string())
                placeholder=tracked(move || {
                    if is_new.get() { words::NEW_NAME } else { words::OPTIONAL_NAME }.to_string()
                })
                prop:value=tracked(typed)
                on:input=move |event| {
                    draft.write().type_name(place, Name::new(&event_target_value(&event)));
                }
            />
            <p class="aside" aria-live="polite">
                {tracked(move || {
                    namesake.read().as_ref().map(words::has_namesake).unwrap_or_default()
                })}
            </p>
        </fieldset>
        <When is=tracked(move || may_be_own.get())>
            <Switch
                label=words::OWN_NAME
                on=tracked(move || draft.read().is_own_name == Some(place))
                on_toggle=Callback::new(move |on: bool| {
                    draft.write().is_own_name = on.then_some(place);
                })
            />
        </When>
    }
}
