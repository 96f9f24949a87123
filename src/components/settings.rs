use leptos::prelude::*;
use quatre_engine::Player;
use quatre_web::{
    components::{Choices, Switch},
    i18n::{Text, common},
    live,
    storage::{self, Preferences, Speed, preferences},
};

use super::{difficulty_picker::DifficultyPicker, mode_selector::ModeSelector};
use crate::{
    game::{Event, Mode, Setup},
    i18n::settings,
    state::session,
};

/// Who plays, and how.
#[component]
pub fn Settings() -> impl IntoView {
    let session = session();
    let setup = session.setup;
    let configure = move |setup: Setup| session.send(Event::Configure(setup));
    let mode = Memo::new(move |_| setup.get().mode);
    let level_picker =
        move |name, legend: Text, field: fn(&mut Setup) -> &mut quatre_engine::Level| {
            let choose = move |level| {
                let mut setup = setup.get();
                *field(&mut setup) = level;
                configure(setup);
            };
            view! { <DifficultyPicker name legend chosen=live(move || *field(&mut setup.get())) on_choose=Callback::new(choose) /> }
        };
    let details = move || {
        match mode.get() {
        Mode::TwoPlayers => ().into_any(),
        Mode::Computer => view! {
            {level_picker("level", settings::DIFFICULTY, |setup| &mut setup.level)}
            <p class="aside">{live(move || settings::about(setup.get().level).to_string())}</p>
            <Choices
                name="side"
                legend=settings::SIDE
                options=&Player::BOTH
                label=common::player
                chosen=live(move || setup.get().side)
                on_choose=Callback::new(move |side| configure(Setup { side, ..setup.get() }))
            />
        }
        .into_any(),
        Mode::Watch => view! {
            {level_picker("red-level", settings::RED_LEVEL, |setup| &mut setup.red)}
            {level_picker("yellow-level", settings::YELLOW_LEVEL, |setup| &mut setup.yellow)}
            <Choices
                name="speed"
                legend=settings::SPEED
                options=&[Speed::Slow, Speed::Normal, Speed::Fast]
                label=settings::speed
                chosen=live(|| preferences().speed)
                on_choose=Callback::new(|speed| storage::update(|preferences: &mut Preferences| preferences.speed = speed))
            />
        }
        .into_any(),
    }
    };
    view! {
        <section class="card settings">
            <h2 class="visually-hidden">{settings::HEADING.live()}</h2>
            <ModeSelector chosen=live(move || mode.get()) on_choose=Callback::new(move |mode| configure(Setup { mode, ..setup.get() })) />
            {live(details)}
            <Switch
                label=settings::SHORTCUTS
                on=live(|| preferences().shortcuts)
                on_toggle=Callback::new(|on| storage::update(|preferences: &mut Preferences| preferences.shortcuts = on))
            />
        </section>
    }
}
