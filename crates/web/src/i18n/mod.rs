//! French and English. Every text is written in both at once, so a missing one does not compile.
//!
//! Fixed texts are [`Text`] constants, and those with figures are functions that use [`tr!`](crate::tr).
//! Reading either inside a view or an effect follows the language switch.

pub mod common;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    Live, live, route,
    storage::{self, Cached, Kind, Preferences, preferences},
};

/// A language of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// French.
    #[serde(rename = "fr")]
    French,
    /// English.
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// Its code in `lang` attributes and links.
    pub const fn code(self) -> &'static str {
        match self {
            Self::French => "fr",
            Self::English => "en",
        }
    }

    /// The language that the switch leads to.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::French => Self::English,
            Self::English => Self::French,
        }
    }

    /// The language of a tag such as `fr-CA`.
    fn of_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        [Self::French, Self::English]
            .into_iter()
            .find(|language| primary.eq_ignore_ascii_case(language.code()))
    }
}

/// The link's language, else the player's choice, else the browser's, else English. Reactive.
pub fn language() -> Language {
    thread_local! {
        static LANGUAGE: Cached<Language> = const { Cached::new() };
    }
    LANGUAGE.with(|cached| {
        cached.get(Kind::Preferences, || {
            let from_link = route::parameter("lang").and_then(|tag| Language::of_tag(&tag));
            let from_browser = || {
                window()
                    .navigator()
                    .languages()
                    .iter()
                    .find_map(|tag| Language::of_tag(&tag.as_string()?))
            };
            from_link
                .or(preferences().language)
                .or_else(from_browser)
                .unwrap_or(Language::English)
        })
    })
}

/// Switches language, and remembers the choice.
pub fn set_language(language: Language) {
    route::remove_parameter("lang");
    storage::update(|preferences: &mut Preferences| preferences.language = Some(language));
}

/// A fixed text in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    french: &'static str,
    english: &'static str,
}

/// A [`Text`].
pub const fn text(french: &'static str, english: &'static str) -> Text {
    Text { french, english }
}

impl Text {
    /// The text in the current language. Reactive.
    pub fn get(self) -> &'static str {
        match language() {
            Language::French => self.french,
            Language::English => self.english,
        }
    }

    /// The text for a view: a child or an attribute.
    pub fn live(self) -> Live<String> {
        live(move || self.get().to_owned())
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.get())
    }
}

impl From<Text> for Live<String> {
    fn from(text: Text) -> Self {
        text.live()
    }
}

/// Formats a text in the current language: `tr!("Colonne {column}", "Column {column}")`.
#[macro_export]
macro_rules! tr {
    ($french:literal, $english:literal $(,)?) => {
        match $crate::i18n::language() {
            $crate::i18n::Language::French => format!($french),
            $crate::i18n::Language::English => format!($english),
        }
    };
}

/// The `s` of a regular plural. Zero is singular in French and plural in English.
pub fn plural_s(count: usize) -> &'static str {
    if count == 1 || (count == 0 && language() == Language::French) {
        ""
    } else {
        "s"
    }
}
