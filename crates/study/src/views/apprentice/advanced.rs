//! What only the curious need: the method, the random plies, and the memory's size.

use leptos::prelude::*;
use quatre_engine::apprentice::{MAX_RANDOM_PLIES, Style};
use quatre_web::{live, ui::Switch};

use super::workshop::Workshop;
use crate::i18n::apprentice::{
    page as texts,
    quantities::{number, size},
};

#[component]
pub fn Advanced(workshop: Workshop) -> impl IntoView {
    let set_style = move |on| {
        let style = if on { Style::Intuition } else { Style::Classic };
        workshop.change_approach(|approach| approach.style = style);
    };
    let set_plies = move |event| {
        let plies = event_target_value(&event).parse().ok();
        workshop.change_approach(|approach| approach.random_plies = plies);
    };
    let option = move |plies: Option<u8>| {
        let label =
            move || plies.map_or_else(|| texts::AUTOMATIC.to_string(), |plies| plies.to_string());
        view! {
            <option prop:selected=live(move || {
                workshop.approach().random_plies == plies
            })>{live(label)}</option>
        }
    };
    let choices = [None].into_iter().chain((0..=MAX_RANDOM_PLIES).map(Some));
    view! {
        <details class="card advanced">
            <summary>{texts::ADVANCED.live()}</summary>
            <dl class="figures">
                <div>
                    <dt>{texts::POSITIONS.live()}</dt>
                    <dd data-figure="positions">
                        {live(move || workshop.figure(|figures| number(figures.positions.into())))}
                    </dd>
                </div>
                <div>
                    <dt>{texts::SIZE.live()}</dt>
                    <dd data-figure="size">
                        {live(move || workshop.figure(|figures| size(figures.bytes)))}
                    </dd>
                </div>
            </dl>
            <label class="plies">
                <span>{texts::RANDOM_PLIES.live()}</span>
                <select on:change=set_plies>{choices.map(option).collect_view()}</select>
            </label>
            <Switch
                label=texts::INTUITION
                on=live(move || workshop.approach().style == Style::Intuition)
                on_toggle=Callback::new(set_style)
            />
            <p class="aside status">
                {live(move || texts::style_note(workshop.approach().style).to_string())}
            </p>
        </details>
    }
}
