use quatre_page::Language;

use super::language;
use crate::reactive::{Tracked, tracked};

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
    /// The text in the current language. A view or effect that asks follows the language.
    pub fn get(self) -> &'static str {
        match language() {
            Language::French => self.french,
            Language::English => self.english,
        }
    }

    /// The text for a view: a child or an attribute.
    pub fn tracked(self) -> Tracked<String> {
        tracked(move || self.get().to_owned())
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.get())
    }
}

impl From<Text> for Tracked<String> {
    fn from(text: Text) -> Self {
        text.tracked()
    }
}

/// Formats a text in the current language: `tr!("Colonne {column}", "Column {column}")`.
macro_rules! tr {
    ($french:literal, $english:literal $(,)?) => {
        match $crate::i18n::language() {
            $crate::i18n::Language::French => format!($french),
            $crate::i18n::Language::English => format!($english),
        }
    };
}

pub(crate) use tr;

/// The `s` of a regular plural. Zero is singular in French and plural in English.
pub fn plural_s(count: usize) -> &'static str {
    if count == 1 || (count == 0 && language() == Language::French) {
        ""
    } else {
        "s"
    }
}
