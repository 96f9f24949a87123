use quatre_engine::Game;
use quatre_page::{
    Settings, Theme,
    route::{LearnPage, View},
};

use super::words;
use crate::{
    i18n::{Text, common, language},
    platform::{device, storage},
    prelude::*,
    state::{language::set_language, settings},
    ui::{Button, Choices, LinkButton, Switch, sheet_closer},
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
    view! {
        <div class="menu" on:click=move |_| close.run(())>
            <LinkButton
                class="icon-learn for-face-to-face"
                label=common::LEARN
                href=tracked(|| View::Learn(LearnPage::Home).to_string())
            />
            <LinkButton
                class="icon-history for-face-to-face"
                label=common::HISTORY
                href=tracked(|| View::history().to_string())
            />
            <LinkButton
                class="icon-review for-narrow-screens"
                label=common::ANALYSE
                href=tracked(|| View::analysis(Game::new()).to_string())
            />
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
        <div class="menu">
            <span lang=tracked(|| language().other().code().to_owned())>
                <Button
                    class="icon-language"
                    label=words::OTHER_LANGUAGE
                    on_press=Callback::new(|()| set_language(language().other()))
                />
            </span>
        </div>
        <Choices
            name="theme"
            legend=words::THEME
            options=&[Theme::Auto, Theme::Light, Theme::Dark]
            label=words::theme
            chosen=tracked(|| settings().theme)
            on_choose=Callback::new(|theme| storage::update(|settings: &mut Settings| {
                settings.theme = theme;
            }))
        />
        {switch(words::SILENT_RIVALS, |settings| &mut settings.silent_rivals)}
        {switch(words::CONFIRM_MOVES, |settings| &mut settings.confirm_moves)}
        <div class="for-phones" hidden=!device::can_buzz()>
            <Switch
                label=words::BUZZ
                on=tracked(|| !settings().no_buzz)
                on_toggle=Callback::new(|on: bool| storage::update(|settings: &mut Settings| {
                    settings.no_buzz = !on;
                }))
            />
        </div>
        <div class="for-keyboards">
            {switch(words::SHORTCUTS, |settings| &mut settings.shortcuts)}
        </div>
        <Button class="primary" label=common::CLOSE on_press=close />
    }
}
