use quatre_club::{ClockRule, Setup, people::EMBLEMS};
use quatre_page::draft::Place;

use super::help_picker::HelpPicker;
use crate::{
    frame::PersonPicker,
    i18n::players,
    play::words::settings,
    prelude::*,
    state::{drafting::Drafting, journal, people::everyone, session::session},
    ui::{Chip, Choices, Emblem, Switch},
};

/// The people, the series and the clock of two who share the device.
#[component]
pub fn PairOptions(drafting: Drafting) -> impl IntoView {
    let Drafting { draft, setup } = drafting;
    let score = memo(move || {
        let series =
            journal::with(|journal| everyone(|people| draft.read().series(journal, people)));
        series.filter(|(_, standing)| !standing.is_empty())
    });
    let player = move |place| {
        view! {
            <div class="half player">
                <PersonPicker drafting place />
                <AnimalPicker drafting place />
                <HelpPicker drafting place />
            </div>
        }
    };
    let has_options = setup.with_untracked(|setup| {
        setup.face_to_face
            || setup.series.goal.is_some()
            || setup.series.clocks.is_some()
            || !setup.series.swap
    });
    view! {
        {Vec::from([Place::One, Place::Two].map(player))}
        <details class="fold" open=has_options>
            <summary>{settings::PAIR_OPTIONS.tracked()}</summary>
            <Switch
                label=settings::FACE_TO_FACE
                on=tracked(move || setup.read().face_to_face)
                on_toggle=drafting.setter(|setup, on| setup.face_to_face = on)
            />
            <Choices
                name="goal"
                legend=settings::SERIES
                options=&settings::GOALS
                label=settings::goal
                chosen=tracked(move || setup.read().series.goal)
                on_choose=drafting.setter(|setup, goal| setup.series.goal = goal)
            />
            <When is=tracked(move || score.read().is_some())>
                <p class="aside">
                    {tracked(move || {
                        score
                            .get()
                            .map(|(series, standing)| settings::so_far(&series, standing))
                            .unwrap_or_default()
                    })}
                </p>
                <Switch
                    label=settings::NEW_SERIES
                    on=tracked(move || draft.read().restarts)
                    on_toggle=Callback::new(move |on| draft.write().restarts = on)
                />
            </When>
            <Switch
                label=settings::SWAP
                on=tracked(move || setup.read().series.swap)
                on_toggle=drafting.setter(|setup, on| setup.series.swap = on)
            />
            <Clocks drafting />
        </details>
    }
}

/// The animal of whoever takes `place`. The other player's cannot be chosen.
#[component]
fn AnimalPicker(drafting: Drafting, place: Place) -> impl IntoView {
    let emblems = memo(move || everyone(|people| drafting.draft.read().emblems(people)));
    let own = memo(move || emblems.get()[place.player()]);
    let chip = move |number: u8| {
        view! {
            <span hidden=tracked(move || emblems.get()[1 - place.player()] == number)>
                <Chip
                    group=["animal-1", "animal-2"][place.player()]
                    label=players::emblem(number).tracked()
                    emblem=Some(number)
                    is_chosen=tracked(move || own.get() == number)
                    on_choose=Callback::new(move |()| {
                        drafting.draft.write().choose_emblem(place, number);
                    })
                />
            </span>
        }
    };
    view! {
        <details class="fold">
            <summary>
                {tracked(move || view! { <Emblem number=own.get() /> }.into_any())}
                {tracked(move || settings::animal(own.get()))}
            </summary>
            <fieldset class="chips emblems">
                <legend class="visually-hidden">{settings::animal_of(place).tracked()}</legend>
                <div>{(0..EMBLEMS).map(chip).collect_view()}</div>
            </fieldset>
        </details>
    }
}

#[component]
fn Clocks(drafting: Drafting) -> impl IntoView {
    let clocks = memo(move || drafting.setup.read().series.clocks);
    let differ = move || clocks.get().is_some_and(|[one, two]| one != two);
    let is_unequal = RwSignal::new(false);
    let shows_both = memo(move || clocks.read().is_some() && (is_unequal.get() || differ()));
    let set = move |rules| drafting.draft.write().setup.series.clocks = rules;
    let choose_first = move |rule: Option<ClockRule>| {
        let second = clocks
            .get_untracked()
            .filter(|_| shows_both.get_untracked())
            .map(|[_, two]| two);
        is_unequal.set(second.is_some());
        set(rule.map(|rule| [rule, second.unwrap_or(rule)]));
    };
    let choose_second = move |rule: Option<ClockRule>| {
        is_unequal.set(true);
        set(clocks
            .get_untracked()
            .zip(rule)
            .map(|([one, _], two)| [one, two]));
    };
    let toggle = move |on| {
        is_unequal.set(on);
        set(clocks
            .get_untracked()
            .map(|[one, two]| [one, if on { two } else { one }]));
    };
    let waits = move || {
        let is_under_way = session().round(|round| round.is_resumable() && round.series.is_some());
        let present = |setup: &Setup| setup.series.clocks;
        is_under_way && clocks.read().is_some() && clocks.get() != session().setup.with(present)
    };
    view! {
        <Choices
            name="clock"
            legend=settings::CLOCK
            options=&settings::CLOCKS
            label=settings::clock
            chosen=tracked(move || clocks.get().map(|[one, _]| one))
            on_choose=Callback::new(choose_first)
        />
        <When is=tracked(move || clocks.read().is_some())>
            <Switch
                label=settings::UNEQUAL
                on=tracked(move || shows_both.get())
                on_toggle=Callback::new(toggle)
            />
        </When>
        <When is=tracked(move || shows_both.get())>
            <Choices
                name="second-clock"
                legend=settings::SECOND_CLOCK
                options=settings::CLOCKS[1..].as_ref()
                label=settings::clock
                chosen=tracked(move || clocks.get().map(|[_, two]| two))
                on_choose=Callback::new(choose_second)
            />
        </When>
        <When is=tracked(waits)>
            <p class="aside">{settings::CLOCK_WAITS.tracked()}</p>
        </When>
    }
}
