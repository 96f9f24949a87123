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
    pub(super) opponent_games: u64,
    pub(super) self_play_games: u64,
    pub(super) curve: Curve,
    pub(super) network: Network,
    /// The statistics of games against people: apart, so that no amount of self-play drowns them.
    pub(super) experience: Page,
    pub(super) album: Album,
    /// The statistics of self-play.
    pub(super) self_play: Vec<Page>,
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
            opponent_games: 0,
            self_play_games: 0,
            curve: Curve::default(),
            network: Network::new(),
            experience: Page::new(Subject::Experience),
            album: Album::default(),
            self_play: vec![Page::new(Subject::SelfPlay); PAGES],
        }
    }

    /// The number of games learned, self-play included.
    pub fn games(&self) -> u64 {
        self.opponent_games + self.self_play_games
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

    pub(super) fn self_play_page(&self, address: Address) -> &Page {
        &self.self_play[usize::from(address.key.page())]
    }

    pub(super) fn self_play_page_mut(&mut self, address: Address) -> &mut Page {
        &mut self.self_play[usize::from(address.key.page())]
    }
}
