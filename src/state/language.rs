use quatre_page::{Language, Settings};

use crate::{
    platform::storage,
    prelude::*,
    state::{address, settings},
};

/// The link's language, else the player's choice, else the browser's, else English. A view or
/// effect that asks follows it.
pub fn language() -> Language {
    fn choose() -> Language {
        let tags = window().navigator().languages();
        let from_browser = || {
            tags.iter()
                .find_map(|tag| Language::of_tag(&tag.as_string()?))
        };
        (address::route().language)
            .or(settings().language)
            .or_else(from_browser)
            .unwrap_or(Language::English)
    }
    lasting(|| memo(choose)).get()
}

/// Switches language, and remembers the choice.
pub fn set_language(language: Language) {
    address::change(|route| route.language = None);
    storage::update(|settings: &mut Settings| settings.language = Some(language));
}
