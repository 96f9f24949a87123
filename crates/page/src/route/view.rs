use std::{
    fmt,
    mem::{Discriminant, discriminant},
};

use quatre_club::{GameId, game::Versus};
use quatre_engine::Player;
use quatre_engine::rules::AnyGame;

use super::{
    analysis::AnalysisPage,
    history::HistoryPage,
    learn::LearnPage,
    link::GameLink,
    moves::Moves,
    preamble::Preamble,
    puzzles::PuzzlePage,
    review::{ReviewPage, ReviewPlace},
    room::RoomLink,
};

/// What the part of an address after `#` shows. Its text is the `href` that leads to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// `#/`, and any path that names no other view.
    #[default]
    Play,
    /// `#/play/<moves>/<opponent>`: the play screen, going on from these moves.
    PlayFrom(GameLink),
    /// `#/resume/<id>`: the play screen, with a game that was left unfinished.
    Resume(GameId),
    /// `#/live/<invitation>/<letter>`: the play screen, in a room with a friend.
    Room(RoomLink),
    /// `#/review/…`
    Review(ReviewPage),
    /// `#/analysis/…`
    Analysis(AnalysisPage),
    /// `#/learn/…`
    Learn(LearnPage),
    /// `#/puzzles/…`
    Puzzles(PuzzlePage),
    /// `#/history/…`
    History(HistoryPage),
    /// `#/people`
    People,
    /// `#/apprentice`
    Apprentice,
    /// `#/help`
    Help,
}

impl View {
    /// The play screen, going on from `game` with the visitor to move.
    pub fn play_from(game: impl Into<AnyGame>, versus: Option<Versus>) -> Self {
        Self::PlayFrom(GameLink {
            moves: Moves(Ok(game.into())),
            versus,
            id: None,
        })
    }

    /// The review of `game` after the moves that it was `given`, from the point of view of `side` if the player had one.
    pub fn review(game: AnyGame, given: usize, side: Option<Player>) -> Self {
        Self::Review(ReviewPage {
            moves: game.into(),
            start: Preamble::after(given),
            side,
            place: ReviewPlace::Story(0),
        })
    }

    /// The analysis board, at the end of `game`.
    pub fn analysis(game: impl Into<AnyGame>) -> Self {
        Self::Analysis(AnalysisPage::of(game))
    }

    /// The history, with everyone's games.
    pub fn history() -> Self {
        Self::History(HistoryPage::default())
    }

    /// Tells the parts of the site apart: two views of one section differ only by their page.
    pub fn section(&self) -> Option<Discriminant<Self>> {
        (!self.is_play()).then(|| discriminant(self))
    }

    /// Whether it is the play screen.
    pub const fn is_play(&self) -> bool {
        matches!(
            self,
            Self::Play | Self::PlayFrom(_) | Self::Resume(_) | Self::Room(_)
        )
    }

    /// `segment` gives each part of the path after `#/`, and an empty text past its end.
    pub(super) fn read<'a>(segment: &dyn Fn(usize) -> &'a str) -> Self {
        match segment(0) {
            "play" => Self::PlayFrom(GameLink {
                moves: Moves::read(segment(1)),
                versus: Versus::named(segment(2)),
                id: None,
            }),
            "resume" => segment(1).parse().map_or(Self::Play, Self::Resume),
            "live" => Self::Room(RoomLink::read([1, 2].map(segment))),
            "review" => Self::Review(ReviewPage::read([1, 2, 3, 4].map(segment))),
            "analysis" => Self::Analysis(AnalysisPage::read([1, 2, 3].map(segment))),
            "learn" => Self::Learn(LearnPage::read(segment(1), segment(2))),
            "puzzles" => Self::Puzzles(PuzzlePage::read(segment(1), segment(2))),
            "history" => Self::History(HistoryPage::read([1, 2, 3, 4].map(segment))),
            "people" => Self::People,
            "apprentice" => Self::Apprentice,
            "help" => Self::Help,
            _ => Self::Play,
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play => formatter.write_str("#/"),
            Self::PlayFrom(GameLink { moves, versus, .. }) => {
                write!(formatter, "#/play/{moves}")?;
                versus.map_or(Ok(()), |versus| write!(formatter, "/{versus}"))
            }
            Self::Resume(id) => write!(formatter, "#/resume/{id}"),
            Self::Room(link) => write!(formatter, "#/live{link}"),
            Self::Review(page) => write!(formatter, "#/review{page}"),
            Self::Analysis(page) => write!(formatter, "#/analysis{page}"),
            Self::Learn(page) => formatter.write_str(&page.href()),
            Self::Puzzles(page) => write!(formatter, "#/puzzles{page}"),
            Self::History(page) => write!(formatter, "#/history{page}"),
            Self::People => formatter.write_str("#/people"),
            Self::Apprentice => formatter.write_str("#/apprentice"),
            Self::Help => formatter.write_str("#/help"),
        }
    }
}
