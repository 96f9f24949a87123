//! The pieces of a memory, and the room that each may take.

use super::record::{Address, BUCKETS, RECORD_BYTES};
use crate::Position;

/// The records of one bucket of a page of self-play. With it, all the parts stay within 150 MB.
const SELF_PLAY_BUCKET: usize = 726;

/// A piece of a [`Memory`](super::Memory) that is encoded, checked and loaded on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The numbers of games, and the learning curve.
    Profile,
    /// The weights of the intuition.
    Network,
    /// The statistics of games against people.
    Experience,
    /// The games that it remembers whole: traps, and a win against Perfect.
    Album,
    /// One page of the statistics of self-play.
    SelfPlay(u8),
}

impl Part {
    /// The parts that every move needs: a few megabytes at most.
    pub const CORE: [Self; 4] = [Self::Profile, Self::Network, Self::Experience, Self::Album];

    /// Every part, in the order of a file.
    pub fn all() -> impl Iterator<Item = Self> {
        let pages = (0..=u8::MAX).map(Self::SelfPlay);
        Self::CORE.into_iter().chain(pages)
    }

    /// The page that holds the records of `position`.
    pub fn for_position(position: Position) -> Self {
        Self::SelfPlay(Address::of(position).key.page())
    }

    /// The part's number in a header.
    pub fn number(self) -> u16 {
        match self {
            Self::Profile => 0,
            Self::Network => 1,
            Self::Experience => 2,
            Self::Album => 3,
            Self::SelfPlay(page) => 256 + u16::from(page),
        }
    }

    /// The most bytes that the part can take.
    pub const fn max_bytes(self) -> usize {
        match self {
            Self::Profile => 1024,
            Self::Network => 4_000_000,
            Self::Experience => 3 << 20,
            Self::Album => 4096,
            Self::SelfPlay(_) => BUCKETS * SELF_PLAY_BUCKET * RECORD_BYTES,
        }
    }
}
