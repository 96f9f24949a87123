use super::{
    Entry, FormatError, LESSONS_BYTES, Malformed, NETWORK_BYTES, PAGE_BYTES, PROFILE_BYTES, Reader,
};
use crate::{
    Position,
    apprentice::{Memory, curve::Curve, intuition::Network, page::Page, record::Address},
};

/// A piece of a [`Memory`] that is encoded, checked and loaded on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The numbers of games, and the learning curve.
    Profile,
    /// The weights of the intuition.
    Network,
    /// The statistics of games against people.
    Lessons,
    /// One page of the statistics of self-play.
    Practice(u8),
}

impl Part {
    /// The parts that every move needs: a few megabytes at most.
    pub const CORE: [Self; 3] = [Self::Profile, Self::Network, Self::Lessons];

    /// Every part, in the order of a file.
    pub fn all() -> impl Iterator<Item = Self> {
        let pages = (0..=u8::MAX).map(Self::Practice);
        Self::CORE.into_iter().chain(pages)
    }

    /// The page that holds the records of `position`.
    pub fn for_position(position: Position) -> Self {
        Self::Practice(Address::of(position).key.page())
    }

    /// The part's number in a header.
    pub fn number(self) -> u16 {
        match self {
            Self::Profile => 0,
            Self::Network => 1,
            Self::Lessons => 2,
            Self::Practice(page) => 256 + u16::from(page),
        }
    }

    pub(super) fn max_bytes(self) -> usize {
        match self {
            Self::Profile => PROFILE_BYTES,
            Self::Network => NETWORK_BYTES,
            Self::Lessons => LESSONS_BYTES,
            Self::Practice(_) => PAGE_BYTES,
        }
    }
}

impl Memory {
    /// The bytes of `part`. A part with no bytes is left out of a file.
    pub fn encode(&self, part: Part) -> Vec<u8> {
        match part {
            Part::Profile => {
                let counts = [self.lesson_games, self.practice_games];
                let mut bytes = counts.map(u64::to_le_bytes).concat();
                self.curve.encode(&mut bytes);
                bytes
            }
            Part::Network => self.network.encode(),
            Part::Lessons => self.lessons.encode(),
            Part::Practice(page) => self.practice[usize::from(page)].encode(),
        }
    }

    /// Replaces the part that `entry` describes with `bytes`.
    ///
    /// # Errors
    ///
    /// If the bytes do not match `entry` or make no sense. The memory is then unchanged.
    pub fn load(&mut self, entry: Entry, bytes: &[u8]) -> Result<(), FormatError> {
        entry.check(bytes)?;
        self.decode(entry.part, bytes)
            .map_err(|Malformed| FormatError::Damaged)
    }

    /// Empties one page of self-play statistics, to free its RAM. Other parts stay.
    pub fn unload(&mut self, part: Part) {
        if let Part::Practice(page) = part {
            self.practice[usize::from(page)] = Page::new(PAGE_BYTES);
        }
    }

    fn decode(&mut self, part: Part, bytes: &[u8]) -> Result<(), Malformed> {
        match part {
            Part::Profile => {
                let mut reader = Reader(bytes);
                (self.lesson_games, self.practice_games, self.curve) =
                    (reader.games()?, reader.games()?, Curve::decode(reader)?);
            }
            Part::Network => self.network = Network::decode(bytes)?,
            Part::Lessons => self.lessons = Page::decode(bytes, LESSONS_BYTES, |_| true)?,
            Part::Practice(page) => {
                self.practice[usize::from(page)] =
                    Page::decode(bytes, PAGE_BYTES, |key| key.page() == page)?;
            }
        }
        Ok(())
    }
}
