use std::fmt;

use serde::{Deserialize, Serialize};

/// What a person is called. It is empty if they gave no name.
///
/// ```
/// use quatre_club::Name;
///
/// assert_eq!(Name::new("  Anne \n Marie ").as_str(), "Anne Marie");
/// assert_eq!(Name::new("LE\u{301}A\u{200b}").key(), Name::new("léa").key());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The most characters in a name: as many as a seat's card can show on a phone.
    pub const MAX_CHARACTERS: usize = 20;

    /// `typed`, on one line and cut to [`MAX_CHARACTERS`](Self::MAX_CHARACTERS).
    pub fn new(typed: &str) -> Self {
        if typed.chars().all(is_invisible) {
            return Self::default();
        }
        // Direction overrides would turn round the sentence that the name stands in.
        let is_override = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let typed = normalised(&typed.replace(is_override, ""));
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
        let line: Vec<_> = words
            .filter(|word| !word.chars().all(is_invisible))
            .collect();
        let cut: String = line.join(" ").chars().take(Self::MAX_CHARACTERS).collect();
        Self(cut.trim_end().to_owned())
    }

    /// The name as text, to store or to edit. In a sentence, use `Display`.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether no name was given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What names have in common when they differ only by case, Unicode form or invisible characters.
    pub fn key(&self) -> String {
        normalised(&without_case(&self.0.replace(is_invisible, "")))
    }
}

/// Whether `c` draws nothing by itself: a joiner, a soft hyphen, a direction mark, a filler or a
/// variation selector.
const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
        | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// `text` in Unicode's form NFKC, in which what looks the same is the same.
fn normalised(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFKC").into();
    #[cfg(not(target_arch = "wasm32"))]
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

/// Going through capitals makes "ß" and "SS" meet.
fn without_case(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text)
        .to_upper_case()
        .to_lower_case()
        .into();
    #[cfg(not(target_arch = "wasm32"))]
    text.to_uppercase().to_lowercase()
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

/// A name that may be written from right to left is isolated, so that it cannot reverse the score
/// that stands beside it.
impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let may_run_leftwards = |c: char| {
            matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
                | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
        };
        if self.0.contains(may_run_leftwards) {
            write!(formatter, "\u{2068}{}\u{2069}", self.0)
        } else {
            formatter.write_str(&self.0)
        }
    }
}
