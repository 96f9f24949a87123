use quatre_club::{Name, game::Event};

use super::{figures::figures, session::session, words::settings};
use crate::{
    prelude::*,
    ui::{Button, Choices, Switch},
};

/// The names, the series and the clock of two people who share the device.
#[component]
pub fn PairOptions() -> impl IntoView {
    let session = session();
    let pair = memo(move || session.setup.get().pair);
    let name_field = move |person: usize| {
        let rename = move |event| {
            let name = Name::new(&event_target_value(&event));
            session.configure(|setup| setup.pair.names[person] = name);
        };
        view! {
            <label>
                {settings::NAMES[person].tracked()}
                // The value is given once: writing it back would eat the blank after a first name.
                <input
                    type="text"
                    maxlength=Name::MAX_CHARACTERS.to_string()
                    autocomplete="off"
                    autocapitalize="words"
                    placeholder=settings::OPTIONAL.tracked()
                    value=pair.read_untracked().names[person].to_string()
                    on:input=rename
                />
            </label>
        }
    };
    view! {
        <div class="names">{vec![name_field(0), name_field(1)]}</div>
        <Choices
            name="goal"
            legend=settings::SERIES
            options=&settings::GOALS
            label=settings::goal
            chosen=tracked(move || pair.read().goal)
            on_choose=Callback::new(move |goal| session.configure(|setup| setup.pair.goal = goal))
        />
        <Choices
            name="clock"
            legend=settings::CLOCK
            options=&settings::CLOCKS
            label=settings::clock
            chosen=tracked(move || pair.read().clock)
            on_choose=Callback::new(move |clock| {
                session.configure(|setup| setup.pair.clock = clock);
            })
        />
        <Switch
            label=settings::SWAP
            on=tracked(move || pair.read().swap)
            on_toggle=Callback::new(move |on| session.configure(|setup| setup.pair.swap = on))
        />
        <span hidden=tracked(move || figures().series.get().is_none_or(|series| series.is_empty()))>
            <Button
                class="quiet icon-new"
                label=settings::NEW_SERIES
                on_press=session.sender(Event::NewSeries)
            />
        </span>
    }
}
