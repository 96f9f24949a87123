//! The page's addresses. Views live after the `#`, so that Back and reload work on any static host.

mod analysis;
mod history;
mod learn;
mod link;
mod moves;
mod preamble;
mod puzzles;
mod review;
mod room;
mod view;

use std::{convert::Infallible, fmt, str::FromStr};

use percent_encoding::percent_decode_str;
use quatre_club::game::Versus;

pub use self::{
    analysis::AnalysisPage,
    history::HistoryPage,
    learn::LearnPage,
    link::GameLink,
    moves::Moves,
    preamble::Preamble,
    puzzles::PuzzlePage,
    review::{ReviewPage, ReviewPlace},
    room::RoomLink,
    view::View,
};
use crate::Language;

/// All that an address says. Whatever it says that makes no sense is ignored.
///
/// ```
/// use quatre_page::route::{Route, View};
///
/// let Ok(route) = "https://example.org/game/?pos=4%3B453&vs=hard#/help".parse::<Route>();
/// assert_eq!(route.view, View::Help);
/// assert_eq!(route.to_string(), "?pos=4453&vs=hard#/help");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The view on show.
    pub view: View,
    /// The game on the play screen's board, if it is a link's: `?pos=`, `vs=` and `game=`.
    pub link: Option<GameLink>,
    /// The language for this visit: `?lang=`.
    pub language: Option<Language>,
    /// Whether the computer shows its reasoning: `?debug`.
    pub debug: bool,
}

impl FromStr for Route {
    type Err = Infallible;

    /// Reads a whole address, or its end from the `?` or the `#`.
    fn from_str(address: &str) -> Result<Self, Infallible> {
        let (before, path) = address.split_once('#').unwrap_or((address, ""));
        let query = before.split_once('?').map_or("", |(_, query)| query);
        let parameter = |wanted: &str| {
            let mut pairs = query
                .split('&')
                .map(|pair| pair.split_once('=').unwrap_or((pair, "")));
            let (_, value) = pairs.find(|&(name, _)| name == wanted)?;
            Some(unescape(value))
        };
        let segments: Vec<_> = path.split('/').skip(1).map(unescape).collect();
        Ok(Self {
            view: View::read(&|index| segments.get(index).map_or("", String::as_str)),
            link: parameter("pos").map(|moves| GameLink {
                moves: Moves::read(&moves),
                versus: parameter("vs").and_then(|name| Versus::named(&name)),
                id: parameter("game").and_then(|id| id.parse().ok()),
            }),
            language: parameter("lang").and_then(|tag| Language::of_tag(&tag)),
            debug: parameter("debug").is_some(),
        })
    }
}

/// In a query, `+` stands for a blank.
fn unescape(text: &str) -> String {
    let blanked = text.split('+').collect::<Vec<_>>().join(" ");
    percent_decode_str(&blanked)
        .decode_utf8_lossy()
        .into_owned()
}

/// The end of the address, from the `?` or the `#`. It is empty for the plain play screen.
impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parameters = Vec::new();
        if let Some(link) = &self.link {
            parameters.push(format!("pos={}", link.moves.digits()));
            parameters.extend(link.versus.map(|versus| format!("vs={versus}")));
            parameters.extend(link.id.map(|id| format!("game={id}")));
        }
        parameters.extend(
            self.language
                .map(|language| format!("lang={}", language.code())),
        );
        parameters.extend(self.debug.then(|| "debug".to_owned()));
        if !parameters.is_empty() {
            write!(formatter, "?{}", parameters.join("&"))?;
        }
        match &self.view {
            View::Play => Ok(()),
            view => view.fmt(formatter),
        }
    }
}
