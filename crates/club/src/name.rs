use std::fmt;

use serde::{Deserialize, Serialize};

/// What a person is called. It is empty if they gave no name.
///
/// ```
/// use quatre_club::Name;
///
/// assert_eq!(Name::new("  Anne \n Marie ").as_str(), "Anne Marie");
/// assert!(Name::new("LÉA").is_same_person(&Name::new("léa")));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The most characters in a name: as many as a seat's card can show on a phone.
    pub const MAX_CHARACTERS: usize = 20;

    /// `typed`, on one line and cut to [`MAX_CHARACTERS`](Self::MAX_CHARACTERS).
    pub fn new(typed: &str) -> Self {
        // Direction overrides would turn round the sentence that the name stands in.
        let is_hidden = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control() || is_hidden(c));
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>();
        let cut: String = line.join(" ").chars().take(Self::MAX_CHARACTERS).collect();
        Self(cut.trim_end().to_owned())
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether no name was given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the two names differ at most by capitals.
    pub fn is_same_person(&self, other: &Self) -> bool {
        let fold = |name: &Self| {
            name.0
                .chars()
                .flat_map(char::to_lowercase)
                .collect::<Vec<_>>()
        };
        self == other || fold(self) == fold(other)
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
