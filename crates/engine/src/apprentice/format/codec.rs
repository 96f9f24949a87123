//! Each part of a memory as bytes.

use super::{error::FormatError, header::Entry};
use crate::apprentice::{
    album::Album,
    curve::Curve,
    encoding::{Malformed, read_count},
    intuition::Network,
    memory::Memory,
    page::{Page, Subject},
    part::Part,
};

impl Memory {
    /// The bytes of `part`. A part with no bytes is left out of a file.
    pub fn encode(&self, part: Part) -> Vec<u8> {
        match part {
            Part::Profile => {
                let counts = [self.opponent_games, self.self_play_games];
                let mut bytes = counts.map(u64::to_le_bytes).concat();
                self.curve.encode(&mut bytes);
                bytes
            }
            Part::Network => self.network.encode(),
            Part::Experience => self.experience.encode(),
            Part::Album => self.album.encode(),
            Part::SelfPlay(page) => self.self_play[usize::from(page)].encode(),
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
        if let Part::SelfPlay(page) = part {
            self.self_play[usize::from(page)] = Page::new(Subject::SelfPlay);
        }
    }

    fn decode(&mut self, part: Part, bytes: &[u8]) -> Result<(), Malformed> {
        match part {
            Part::Profile => {
                let mut reader = bytes;
                (self.opponent_games, self.self_play_games, self.curve) = (
                    read_count(&mut reader)?,
                    read_count(&mut reader)?,
                    Curve::decode(reader)?,
                );
            }
            Part::Network => self.network = Network::decode(bytes)?,
            Part::Experience => {
                self.experience = Page::decode(bytes, Subject::Experience, |_| true)?;
            }
            Part::Album => self.album = Album::decode(bytes)?,
            Part::SelfPlay(page) => {
                self.self_play[usize::from(page)] =
                    Page::decode(bytes, Subject::SelfPlay, |key| key.page() == page)?;
            }
        }
        Ok(())
    }
}
