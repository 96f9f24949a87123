use quatre_club::Language;

use super::language::language;
use crate::ui::live::{Live, live};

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
        match $crate::ui::i18n::language() {
            $crate::ui::i18n::Language::French => format!($french),
            $crate::ui::i18n::Language::English => format!($english),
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
