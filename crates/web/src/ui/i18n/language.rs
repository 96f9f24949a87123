use leptos::prelude::*;
use quatre_club::{Language, Settings, records::Record};

use crate::platform::{
    address,
    bridge::{Cached, PageEvent},
    storage,
};

/// The link's language, else the player's choice, else the browser's, else English. A view or
/// effect that asks follows it.
pub fn language() -> Language {
    thread_local! {
        static LANGUAGE: (PageEvent, Cached<Language>) =
            (PageEvent::Record(Settings::NAME.to_owned()), Cached::empty());
    }
    LANGUAGE.with(|(change, cached)| {
        cached.get(change, || {
            let tags = window().navigator().languages();
            let from_browser = || {
                tags.iter()
                    .find_map(|tag| Language::of_tag(&tag.as_string()?))
            };
            (address::route().language)
                .or(storage::load::<Settings>().language)
                .or_else(from_browser)
                .unwrap_or(Language::English)
        })
    })
}

/// Switches language, and remembers the choice.
pub fn set_language(language: Language) {
    address::change(|route| route.language = None);
    storage::update(|settings: &mut Settings| settings.language = Some(language));
}
