use std::fmt;

/// The link to a room of live play. `quatre_room` reads its two texts.
///
/// ```
/// use quatre_page::route::Route;
///
/// let Ok(route) = "#/live/1ab/Zm9vz".parse::<Route>();
/// assert_eq!(route.to_string(), "#/live/1ab/Zm9vz");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomLink {
    /// The room's secret.
    pub invitation: String,
    /// A move that travels by link for want of a relay. It is usually empty.
    pub letter: String,
}

impl RoomLink {
    /// Reads two parts of a path, without the punctuation of a sentence that the link stood in.
    pub(super) fn read(parts: [&str; 2]) -> Self {
        let [invitation, letter] = parts.map(|part| {
            part.trim_end_matches(|last: char| !last.is_ascii_alphanumeric())
                .to_owned()
        });
        Self { invitation, letter }
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slash = if self.letter.is_empty() { "" } else { "/" };
        write!(formatter, "/{}{slash}{}", self.invitation, self.letter)
    }
}
