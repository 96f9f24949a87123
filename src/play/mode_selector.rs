use quatre_club::{Mode, Opponent};
use quatre_engine::Level;

use super::words::settings;
use crate::{
    prelude::*,
    ui::{Emblem, Face},
};

/// The computer or a second person, as pictures with words. `name` is that of its radio buttons.
#[component]
pub fn ModeSelector(
    name: &'static str,
    chosen: Tracked<Mode>,
    on_choose: Callback<Mode>,
) -> impl IntoView {
    let chosen = Signal::derive(chosen);
    let radio = move |mode| view! { <ModeRadio name mode chosen on_choose /> };
    view! {
        <fieldset class="choices modes">
            <legend class="visually-hidden">{settings::MODE.tracked()}</legend>
            <div>{Vec::from([Mode::Computer, Mode::TwoPlayers].map(radio))}</div>
        </fieldset>
    }
    .into_any()
}

/// One mode, with a picture of its two players.
#[component]
pub fn ModeRadio(
    name: &'static str,
    mode: Mode,
    chosen: Signal<Mode>,
    on_choose: Callback<Mode>,
) -> impl IntoView {
    let animal = |number| view! { <Emblem number /> }.into_any();
    let robot = |level| view! { <Face opponent=Opponent::from(level) /> }.into_any();
    let picture = match mode {
        Mode::Computer => vec![robot(Level::Easy)],
        Mode::TwoPlayers => vec![animal(0), animal(1)],
        Mode::Watch => vec![robot(Level::Hard), robot(Level::Medium)],
    };
    view! {
        <label>
            <input
                type="radio"
                name=name
                prop:checked=tracked(move || chosen.get() == mode)
                on:change=move |_| on_choose.run(mode)
            />
            <span>
                <i class="picture">{picture}</i>
                {settings::mode(mode).tracked()}
            </span>
        </label>
    }
    .into_any()
}
