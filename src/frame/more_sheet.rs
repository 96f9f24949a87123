use quatre_club::{Settings, route::View};

use super::words as frame;
use crate::{
    i18n::{Text, common, language, set_language},
    platform::storage,
    play::words::{ladder, settings as words},
    prelude::*,
    state::settings,
    ui::{Button, LinkButton, Switch, sheet_closer},
};

/// The pages and the settings that are seldom needed.
#[component]
pub fn More() -> impl IntoView {
    let close = sheet_closer();
    let switch = |label: Text, field: fn(&mut Settings) -> &mut bool| {
        let toggle = move |on| storage::update(|settings| *field(settings) = on);
        view! {
            <Switch
                label
                on=tracked(move || *field(&mut settings()))
                on_toggle=Callback::new(toggle)
            />
        }
    };
    let toggle_sound = |()| storage::update(|settings: &mut Settings| settings.sound ^= true);
    let sound_label = || {
        if settings().sound {
            frame::MUTE
        } else {
            frame::UNMUTE
        }
        .to_string()
    };
    view! {
        <div class="menu" on:click=move |_| close.run(())>
            <LinkButton
                class="icon-help"
                label=common::HELP
                href=tracked(|| View::Help.to_string())
            />
            <LinkButton
                class="icon-people"
                label=common::PEOPLE
                href=tracked(|| View::People.to_string())
            />
            <LinkButton
                class="icon-apprentice"
                label=common::APPRENTICE
                href=tracked(|| View::Apprentice.to_string())
            />
        </div>
        <div class="menu" data-muted=flag(|| !settings().sound)>
            <Button
                class="icon-sound"
                label=tracked(sound_label)
                on_press=Callback::new(toggle_sound)
            />
            <span lang=tracked(|| language().other().code().to_owned())>
                <Button
                    class="icon-language"
                    label=frame::OTHER_LANGUAGE
                    on_press=Callback::new(|()| set_language(language().other()))
                />
            </span>
        </div>
        {switch(words::CONFIRM_MOVES, |settings| &mut settings.confirm_moves)}
        {switch(ladder::SHOW_THREATS, |settings| &mut settings.show_threats)}
        {switch(ladder::WARN_OF_LOSSES, |settings| &mut settings.warn_of_losses)}
        <p class="aside">{ladder::WHEELS.tracked()}</p>
        <div class="for-keyboards">
            {switch(words::SHORTCUTS, |settings| &mut settings.shortcuts)}
        </div>
        <Button class="primary" label=common::CLOSE on_press=close />
    }
}
