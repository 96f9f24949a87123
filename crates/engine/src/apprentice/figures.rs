//! A memory in numbers.

use serde::{Deserialize, Serialize};

use super::{curve::CurvePoint, format::header_len, memory::Memory, part::Part};

/// A [`Memory`] in numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// Every game learned, self-play included.
    pub games: u64,
    /// Those of the games that were against an opponent.
    pub opponent_games: u64,
    /// Positions with a record; a position and its mirror image count as one.
    pub positions: u32,
    /// The size of the memory as a file.
    pub bytes: u32,
    /// The results of the tests, oldest first.
    pub curve: Vec<CurvePoint>,
}

/// One part's share of the [`Figures`].
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    positions: usize,
    bytes: usize,
}

impl Memory {
    /// Counts what the memory holds, which reads all of it.
    pub fn figures(&self) -> Figures {
        self.figures_from(Part::all().map(|part| self.tally(part)))
    }

    /// [`figures`](Self::figures) from the tally of every part, for a caller that loads them in turn.
    pub fn figures_from(&self, tallies: impl IntoIterator<Item = Tally>) -> Figures {
        let mut figures = Figures {
            games: self.games(),
            opponent_games: self.opponent_games,
            curve: self.curve.points().to_vec(),
            ..Figures::default()
        };
        let mut parts = 0;
        for tally in tallies {
            figures.positions += tally.positions as u32;
            figures.bytes += tally.bytes as u32;
            parts += usize::from(tally.bytes > 0);
        }
        figures.bytes += header_len(parts) as u32;
        figures
    }

    /// What `part` adds to the figures.
    pub fn tally(&self, part: Part) -> Tally {
        let Part::SelfPlay(number) = part else {
            return Tally {
                positions: 0,
                bytes: self.encode(part).len(),
            };
        };
        // A position met against an opponent is counted with the page where self-play would record it.
        let page = &self.self_play[usize::from(number)];
        let only_taught = self
            .experience
            .keys()
            .filter(|&key| key.page() == number && !page.knows(key));
        Tally {
            positions: page.keys().count() + only_taught.count(),
            bytes: page.encoded_len(),
        }
    }
}
