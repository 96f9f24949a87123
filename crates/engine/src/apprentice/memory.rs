//! Everything the Apprentice has learned.

use super::{
    album::{Album, Trap, Victory},
    curve::Curve,
    intuition::Network,
    page::{Page, Subject},
    record::{Address, PAGES},
};

/// What the Apprentice has learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    pub(super) lesson_games: u64,
    pub(super) practice_games: u64,
    pub(super) curve: Curve,
    pub(super) network: Network,
    /// The statistics of games against people: apart, so that no amount of self-play drowns them.
    pub(super) lessons: Page,
    pub(super) album: Album,
    /// The statistics of self-play.
    pub(super) practice: Vec<Page>,
}

impl Default for Memory {
    fn default() -> Self {
        Self::new()
    }
}

impl Memory {
    /// A memory that knows nothing.
    pub fn new() -> Self {
        Self {
            lesson_games: 0,
            practice_games: 0,
            curve: Curve::default(),
            network: Network::new(),
            lessons: Page::new(Subject::Lessons),
            album: Album::default(),
            practice: vec![Page::new(Subject::Practice); PAGES],
        }
    }

    /// The number of games learned, self-play included.
    pub fn games(&self) -> u64 {
        self.lesson_games + self.practice_games
    }

    /// The last fifty traps that it fell into, the latest first, each with the move that it meant
    /// to play instead at the time.
    pub fn traps(&self) -> impl Iterator<Item = &Trap> {
        self.album.traps()
    }

    /// Its latest win against Perfect.
    pub fn victory(&self) -> Option<&Victory> {
        self.album.victory.as_ref()
    }

    pub(super) fn practice_page(&self, address: Address) -> &Page {
        &self.practice[usize::from(address.key.page())]
    }

    pub(super) fn practice_page_mut(&mut self, address: Address) -> &mut Page {
        &mut self.practice[usize::from(address.key.page())]
    }
}
