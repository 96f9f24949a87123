use leptos::prelude::*;
use quatre_web::{
    components::Button,
    i18n::{Text, common, language, set_language},
    live,
    route::{self, Section},
    storage::{self, Preferences, preferences},
};

use crate::i18n::frame;

#[component]
pub fn Header() -> impl IntoView {
    let link = |section: Section, href: &'static str, class: &'static str, label: Text| {
        let current = live(move || (route::section() == section).then(|| "page".to_owned()));
        view! {
            <a href=href class=class aria-current=current>
                <span>{label.live()}</span>
            </a>
        }
    };
    let toggle_sound =
        |()| storage::update(|preferences: &mut Preferences| preferences.sound ^= true);
    let sound_label = || {
        if preferences().sound {
            frame::MUTE
        } else {
            frame::UNMUTE
        }
        .get()
        .to_owned()
    };
    view! {
        <header data-muted=live(|| (!preferences().sound).then(String::new))>
            <h1>
                <a href="#/">"Quatre " <span>"en ligne"</span></a>
            </h1>
            <nav aria-label=frame::NAVIGATION.live()>
                {vec![
                    link(Section::Puzzles, "#/puzzles", "tab icon-puzzle", common::PUZZLES),
                    link(Section::History, "#/history", "tab icon-history", common::HISTORY),
                    link(Section::Help, "#/help", "tab icon-help", common::HELP),
                ]}
            </nav>
            <button
                type="button"
                class="tab icon-language"
                lang=live(|| language().other().code().to_owned())
                on:click=|_| set_language(language().other())
            >
                <span>{frame::OTHER_LANGUAGE.live()}</span>
            </button>
            <Button class="quiet icon-only icon-sound" label=live(sound_label) on_press=Callback::new(toggle_sound) />
        </header>
    }
}
