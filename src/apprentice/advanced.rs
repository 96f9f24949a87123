//! What only the curious need: the method, the random plies, and the memory's size.

use quatre_engine::apprentice::{MAX_RANDOM_PLIES, Style};

use super::{trainer::Trainer, words::page as texts};
use crate::{
    i18n::quantities::{number, size},
    prelude::*,
    ui::Switch,
};

#[component]
pub fn Advanced(trainer: Trainer) -> impl IntoView {
    let set_style = move |on| {
        let style = if on { Style::Intuition } else { Style::Classic };
        trainer.change_approach(|approach| approach.style = style);
    };
    let set_plies = move |event| {
        let plies = event_target_value(&event).parse().ok();
        trainer.change_approach(|approach| approach.random_plies = plies);
    };
    let option = move |plies: Option<u8>| {
        let label =
            move || plies.map_or_else(|| texts::AUTOMATIC.to_string(), |plies| plies.to_string());
        view! {
            <option prop:selected=tracked(move || {
                trainer.approach().random_plies == plies
            })>{tracked(label)}</option>
        }
    };
    let choices = [None].into_iter().chain((0..=MAX_RANDOM_PLIES).map(Some));
    view! {
        <details class="card advanced">
            <summary>{texts::ADVANCED.tracked()}</summary>
            <dl class="figures">
                <div>
                    <dt>{texts::POSITIONS.tracked()}</dt>
                    <dd data-figure="positions">
                        {tracked(move || {
                            trainer.figure(|figures| number(figures.positions.into()))
                        })}
                    </dd>
                </div>
                <div>
                    <dt>{texts::SIZE.tracked()}</dt>
                    <dd data-figure="size">
                        {tracked(move || trainer.figure(|figures| size(figures.bytes)))}
                    </dd>
                </div>
            </dl>
            <label class="plies">
                <span>{texts::RANDOM_PLIES.tracked()}</span>
                <select on:change=set_plies>{choices.map(option).collect_view()}</select>
            </label>
            <Switch
                label=texts::INTUITION
                on=tracked(move || trainer.approach().style == Style::Intuition)
                on_toggle=Callback::new(set_style)
            />
            <p class="aside status">
                {tracked(move || texts::style_note(trainer.approach().style).to_string())}
            </p>
        </details>
    }
}
